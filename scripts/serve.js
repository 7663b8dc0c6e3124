// Serves the playground and the engine examples to this computer alone. Reloading a page rebuilds it.
import { createServer } from 'node:http';
import { bundlePage, pages, siteHandler } from './site.js';

const wanted = process.env.PORT || '8000';
let port = Number(wanted);
if (!/^\d+$/.test(wanted) || port > 65535) {
  console.error(`PORT must be a whole number from 0 to 65535, got "${wanted}"`);
  process.exit(1);
}

const builds = new Map();
const server = createServer(
  siteHandler(async (page, name) => {
    if (name === 'index.html' || !builds.has(page.name)) builds.set(page.name, bundlePage(page, { minify: false }));
    return (await builds.get(page.name)).get(name);
  }),
);

server.on('error', (error) => {
  if (error.code !== 'EADDRINUSE' || port === 0) throw error;
  console.log(`Port ${port} is busy, so a free one is used.`);
  port = 0;
  server.listen(port, '127.0.0.1');
});
server.on('listening', () => {
  for (const { name, path } of pages())
    console.log(`${name.padEnd(11)}http://127.0.0.1:${server.address().port}${path}`);
  console.log('Reload a page to rebuild it. Ctrl+C stops.');
});
server.listen(port, '127.0.0.1');
