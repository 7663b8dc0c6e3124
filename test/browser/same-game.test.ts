import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { entryPoints } from '../../scripts/entry-points.js';
import { play } from './every-preset.js';

test('every preset plays the same game in Chromium, minified, as in Node', async () => {
  const { outputFiles } = await build({
    entryPoints: ['test/browser/every-preset.ts'],
    alias: entryPoints,
    bundle: true,
    minify: true,
    globalName: 'game',
    target: 'es2022',
    write: false,
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0].text });
  const [inChromium, inNode] = await Promise.all([page.evaluate('game.play()'), play()]);

  // A game in which nothing happened would agree too.
  expect([inNode.roused, inNode.complaints]).toEqual([inNode.presets, []]);
  expect(inNode.events).toEqual(expect.arrayContaining(['shot', 'strike', 'lost', 'died', 'bulletHit']));
  expect(new Set(inNode.checksums).size).toBe(90);
  expect(inChromium).toEqual(inNode);
});
