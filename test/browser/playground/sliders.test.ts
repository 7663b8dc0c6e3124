import { expect, test } from 'vitest';
import {
  everyScene,
  everything,
  message,
  open,
  pause,
  playFor,
  pointAt,
  provoke,
  skip,
  timeOf,
  until,
} from './page.js';

const slide = (page, name, end) =>
  page.evaluate(
    ([name, end]) => {
      const input = document.querySelector(`#sliders [name=${name}]`);
      input.value = input[end];
      for (const type of ['input', 'change']) input.dispatchEvent(new Event(type));
      return input.valueAsNumber;
    },
    [name, end],
  );

/** Any other refusal is a fault. */
const REFUSED = ['Drones: sight at its min'];

test('every slider, at both ends, takes effect or says why not, and the clock runs on', async () => {
  const page = await open('arena');
  for await (const title of everyScene(page)) {
    await provoke(page);
    for (const name of await page.evaluate(() => Object.keys(playground.game.tuning))) {
      for (const end of ['min', 'max']) {
        const before = await timeOf(page);
        const wanted = await slide(page, name, end);
        await skip(page, 0.3);
        const { used, shown, problem, stalled } = await page.evaluate((name) => {
          const { tuning, enemies } = playground.game;
          const problem = document.querySelector('#message.problem')?.textContent ?? '';
          document.querySelector('#message').replaceChildren();
          const stalled = enemies.filter(({ run }) => run.status !== 'running').length;
          return { used: tuning[name], shown: sliders.elements[name].valueAsNumber, problem, stalled };
        }, name);
        const label = `${title}: ${name} at its ${end}`;
        const isRefused = REFUSED.includes(label);
        expect(problem, label).toMatch(isRefused ? new RegExp(`cannot be ${wanted}: \\w+`) : /^$/);
        expect(used === wanted, label).toBe(!isRefused);
        expect([shown, stalled], label).toEqual([used, 0]);
        expect(await timeOf(page), label).toBeGreaterThan(before);
      }
    }
  }
});

test('a sense range inside the orbit is refused, and the drones fly on as they were', async () => {
  const page = await open('drones');
  await page.evaluate(() => void (window.before = [...playground.game.enemies]));
  await page.locator('input[name=sight]').press('Home');
  await message(page, 'Sense range cannot be .*orbitDistance');
  await playFor(page, 0.3);
  expect(await page.evaluate(() => before.every(({ removed }) => !removed))).toBe(true);
});

test('a slider moved while paused keeps the enemy on show, its place in its script, its log and the pause', async () => {
  const page = await open('arena');
  await skip(page, 3.5);
  await pause(page);
  await pointAt(
    page,
    await page.evaluate(() => ({ x: playground.game.enemies[1].x, y: playground.game.enemies[1].y })),
  );
  await page.keyboard.press('q');
  await until(page, () => playground.panel.agent === playground.game.enemies[1]);
  const before = [await page.evaluate(everything), await page.innerText('#inspector')];
  expect(before[1]).toContain('completed');
  await page.locator('input[name=runSpeed]').press('End');
  await until(page, () => playground.game.enemies.every(({ stats }) => stats.runSpeed === 32 * sliders.runSpeed.max));
  await skip(page, 0.2);
  expect([await page.evaluate(everything), await page.innerText('#inspector')]).toEqual(before);
  expect(await page.evaluate(() => playground.panel.agent === playground.game.enemies[1])).toBe(true);
});

test.each(['stealth', 'swarm'])(
  'in %s, the timeline scrubs back past the move of a slider, which stays',
  async (scene) => {
    const page = await open(scene);
    await skip(page, 4);
    await pause(page);
    const [end, id] = [await timeOf(page), await page.evaluate(() => playground.panel.agent.id)];
    const speed = scene === 'swarm' ? 'runSpeed' : 'walkSpeed';
    const most = await slide(page, speed, 'max');
    await until(page, ([speed, most]) => playground.game.tuning[speed] === most, [speed, most]);
    await page.getByLabel('Scrub the timeline').fill('-2');
    await skip(page, 0.3);
    expect(end - (await timeOf(page))).toBeGreaterThan(1.9);
    expect(end - (await timeOf(page))).toBeLessThan(2.7);
    const shown = await page.evaluate((speed) => {
      const { id, removed, stats } = playground.panel.agent;
      return [id, removed, stats[speed] / 32];
    }, speed);
    expect(shown).toEqual([id, false, most]);
  },
);
