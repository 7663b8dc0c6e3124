// Builds the playground and the engine examples as minified static files: node scripts/build-site.js [FOLDER]
import { join } from 'node:path';
import { pages, writePage } from './site.js';

const site = process.argv[2] ?? join('out', 'site');
for (const page of pages()) {
  await writePage(page, site);
  console.log(`${page.name.padEnd(11)}${join(site, page.path, 'index.html')}`);
}
