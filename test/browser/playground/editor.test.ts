import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { message, open, pause, playFor, skip, until } from './page.js';

const box = (page) => page.getByLabel("The enemy's script");
const says = (page, text) => page.locator('#script-status', { hasText: text }).waitFor();
const runs = (page, task) => until(page, (task) => playground.panel.agent.run.describe().includes(task), task);

/** A module whose script has this body, on its third line. */
const scriptOf = (body) => `import { Script, Wait, Repeat } from 'baddies';
async function act(s: any) {
  ${body}
}
export default { brain: () => new Script(act) };`;

test("it starts from the README's example, which spots the player and fires", async () => {
  const page = await open('script');
  const example = /```ts\n([^]*?)```/.exec(readFileSync('README.md', 'utf8'))[1];
  const [script, enemy] = (await box(page).inputValue()).split('\nexport default ');
  expect(script).toContain('async function');
  expect(example.startsWith(script)).toBe(true);
  expect(example).toContain(`, ${enemy.replace(';\n', '')});`);
  expect(await page.locator('#lines .running').allTextContents()).toEqual(['SpotPlayer', 'LookAround']);
  await page.evaluate(() => void playground.game.world.on('shot').subscribe(() => (window.fired = true)));
  await page.keyboard.press('d');
  await skip(page, 12);
  expect(await page.evaluate(() => window.fired)).toBe(true);
});

test('an edit runs at once with its line lit, and typing does not play the game', async () => {
  const page = await open('script');
  const example = await box(page).inputValue();
  await page.evaluate(() => void (window.before = playground.game));
  await box(page).fill(scriptOf('if (s.agent.health < 0) await s.start(new Wait(1));\nawait s.start(new Wait(1e3));'));
  await page.keyboard.type(' // wrap');
  await says(page, 'Running');
  await runs(page, 'Script(act)');
  await page.locator('#lines .current', { hasText: 'Wait(1e3)' }).waitFor();
  expect(await page.locator('#lines .running').count()).toBe(1);
  const untouched = () => playground.game === before && before.state.hero.cloaked && !before.world.paused;
  expect(await page.evaluate(untouched)).toBe(true);
  await page.keyboard.press('Escape');
  await pause(page);
  await page.getByRole('button', { name: 'Start again' }).click();
  await runs(page, 'Repeat');
  expect(await box(page).inputValue()).toBe(example);
  expect(await page.evaluate(() => [playground.panel.agent.removed, before.world.paused])).toEqual([false, true]);
});

test('an edit after the game is lost starts a new one', async () => {
  const page = await open('script');
  await page.evaluate(() => void Object.assign(playground.game.state.hero, { cloaked: false, health: 1 }));
  await page.getByText('They got you').waitFor();
  await box(page).fill(scriptOf('await s.start(new Wait(1e3));'));
  await runs(page, 'Script(act)');
  expect(await page.evaluate(() => playground.game.state.hero.health)).toBe(100);
  expect(await page.isVisible('#banner')).toBe(false);
});

test('each kind of mistake shows as text, and the game runs on', async () => {
  const page = await open('script');
  const endless = /Line 3: this loop never lets the game go on/;
  const mistakes = [
    [scriptOf('await s.start(new Wait(1);'), /Line 3: Unexpected token.*last good script/],
    [scriptOf('await s.start(new Wiat(1));'), /Line 3: Wiat is not defined/],
    [scriptOf('await s.start(new Wait(-1));'), /Line 3: Wait: seconds must be/],
    [scriptOf('throw new Error("<img src=x>");'), /Line 3: <img src=x>/],
    [scriptOf('throw Object.create(null);'), /something that is not an error/],
    [scriptOf('while (true) {}'), endless],
    [scriptOf('for (;;) await null;'), endless],
    [scriptOf('do try { for (;;); } catch {} while (1)'), endless],
    [scriptOf('for (;;) new Array(1e5).fill(0).join();'), endless],
    [scriptOf('const again = (): unknown => Promise.resolve().then(again); await again();'), endless],
    [scriptOf('const deeper = () => deeper(); deeper();'), /call stack/],
    [scriptOf('await s.start(new Repeat(() => new Wait(0)));'), /loops without time passing/],
    ['while (true);', /Line 1: this loop never/],
    ['', /export default/],
    ["import { Nap } from 'baddies'; export default { brain: () => new Nap() };", /baddies has no export called Nap/],
    ["import x from 'elsewhere'; export default x;", /only baddies, baddies.presets, baddies.projectiles can/],
    ['export default { brain: 3 };', /brain must be/],
    ["import { shooter } from 'baddies/presets'; export default shooter({ radius: 900 });", /no room/],
  ];
  for (const [script, expected] of mistakes) {
    await page.evaluate(() => document.querySelector('#script-status').replaceChildren());
    await box(page).fill(script);
    await says(page, expected);
    await playFor(page, 0.1);
    expect(await page.evaluate(() => playground.game.enemies.length), script).toBe(1);
  }
  expect(await page.locator('img').count()).toBe(0);
  await box(page).fill(scriptOf('for (let lap = 0; ; lap++) await s.start(new Wait(0.1));'));
  await says(page, 'Running');
  await skip(page, 2);
  expect(await page.evaluate(() => playground.panel.agent.run.status)).toBe('running');
});

test('no code comes from the address or outlives a reload', async () => {
  const page = await open('script');
  const example = await box(page).inputValue();
  await box(page).fill(`window.ran = true; ${example}`);
  await until(page, () => window.ran);
  await page.keyboard.press('Escape');
  await page.keyboard.press('k');
  await message(page, 'Saved');
  await page.goto(page.url().replace('#script', '?script=window.ran=true#script'));
  await until(page, () => window.playground?.game.world.time > 0);
  await page.keyboard.press('l');
  await message(page, 'Loaded');
  expect([await box(page).inputValue(), await page.evaluate(() => window.ran)]).toEqual([example, undefined]);
});
