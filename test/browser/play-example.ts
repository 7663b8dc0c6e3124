// What each engine example must do in a browser. The files in test/browser run it.
import type { Point, World } from 'baddies';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { openPage, photograph } from './harness.js';

/** How a test sees into one engine. */
export interface Probe {
  /** The current round's. There is none until the game has started. */
  world(): World;
  /** How many enemy sprites there are, in play or in the pool. */
  pooled(): number;
  /** Counts of the engine's objects and listeners, which are the same at the start of every round. */
  census(): Record<string, number>;
}

/** These exist in the page. */
declare const probe: Probe;
declare const notes: Record<string, any>;

const tile = (column: number, row: number): Point => ({ x: (column + 0.5) * 32, y: (row + 0.5) * 32 });
const POST = tile(12, 5);
const CORNER = tile(8, 2);

/** `makeProbe` is sent to the page as text, where it is given `window.game`. */
export function playExample<Game>(name: string, makeProbe: (game: Game) => Probe): void {
  async function open() {
    const { page, errors, warnings } = await openPage(`/${name}/`, { viewport: { width: 1024, height: 640 } });
    await page.waitForFunction('window.game !== undefined');
    await page.evaluate(`window.notes = {}; window.probe = (${String(makeProbe)})(game)`);
    await page.waitForFunction(() => probe.world()?.time > 0);
    // Software WebGL has warnings of its own.
    const complaints = () => [...errors, ...warnings.filter((text) => !/GL Driver|WebGL|GPU/.test(text))];
    onTestFinished(async ({ task }) => {
      if (task.result?.state !== 'fail') return;
      const brains = () => [`${probe.world().time} s`, ...probe.world().agents.map((agent) => agent.run.describe())];
      console.log([...(await page.evaluate(brains)), ...errors].join('\n'));
    });
    const corner = (await page.locator('canvas').boundingBox())!;
    const click = ({ x, y }: Point, button: 'left' | 'right') =>
      page.mouse.click(corner.x + x, corner.y + y, { button });
    return { page, click, complaints };
  }

  test('the guard notices a player who walks into view, and its bullets hurt', async () => {
    const { page, complaints } = await open();
    await page.evaluate(() => {
      notes['events'] = [];
      probe.world().events.subscribe(({ type, agent }) => agent.id === 'guard' && notes['events'].push(type));
    });
    // Each leg ends at a wall, so it does not matter how late the key comes up.
    await page.keyboard.down('d');
    await page.waitForFunction(() => probe.world().players[0]!.x > 9.2 * 32);
    await page.keyboard.up('d');
    expect(await page.evaluate(() => notes['events'])).not.toContain('shot');
    await page.keyboard.down('w');
    await page.waitForFunction(() => notes['events'].includes('shot'));
    await page.keyboard.up('w');
    await page.waitForFunction(() => !document.querySelector('#status')!.textContent.includes('Health 100'));
    await photograph(page, `${name}-fight`);
    const events: string[] = await page.evaluate(() => notes['events']);
    expect(events.slice(0, events.indexOf('shot'))).toContain('spotted');

    await page.getByText('They got you').waitFor();
    await restart(page);
    await page.getByText('Health 100').waitFor();
    expect(complaints()).toEqual([]);
  });

  test('a stone draws the guard away, through a 500 ms stall, and it goes back to its post', async () => {
    const { page, click, complaints } = await open();
    expect(await page.evaluate(() => probe.world().agents[0]!.alert)).toBe('calm');
    // Every frame is watched from inside the page, which stalls once the guard is on its way.
    await page.evaluate(
      ({ POST, CORNER }) => {
        const world = probe.world();
        const guard = world.agents[0]!;
        const from = (to: Point) => Math.hypot(guard.x - to.x, guard.y - to.y);
        let last = { x: guard.x, y: guard.y, time: world.time };
        Object.assign(notes, { longestTick: 0, longestStep: 0, inWall: false });
        const watch = () => {
          notes['longestTick'] = Math.max(notes['longestTick'], world.time - last.time);
          notes['longestStep'] = Math.max(notes['longestStep'], from(last));
          notes['inWall'] ||= world.agents.some((agent) => !world.terrain.canWalk(agent, agent, agent.radius / 2));
          if (from(CORNER) < 48) notes['arrived'] ??= guard.alert;
          if (notes['arrived'] && from(POST) < 16) notes['back'] = guard.alert;
          last = { x: guard.x, y: guard.y, time: world.time };
          if (from(POST) > 32 && !notes['stalled']) {
            for (const end = performance.now() + 500; performance.now() < end;) notes['stalled'] = true;
          }
          requestAnimationFrame(watch);
        };
        watch();
      },
      { POST, CORNER },
    );
    await click(CORNER, 'right');
    await page.waitForFunction(() => notes['arrived']);
    await photograph(page, `${name}-stone`);
    await page.waitForFunction(() => notes['back']);
    const seen = await page.evaluate(() => notes);
    expect(seen).toMatchObject({ arrived: 'suspicious', back: 'calm', stalled: true, inWall: false });
    expect(seen['longestTick']).toBeLessThan(0.251);
    // Half a second's walk is 26 units.
    expect(seen['longestStep']).toBeLessThan(16);
    expect(complaints()).toEqual([]);
  });

  test("a click shoots the guard, and a fallen shooter's sprite is used again", async () => {
    const { page, click, complaints } = await open();
    await click(POST, 'left');
    await page.waitForFunction(() => probe.world().agents[0]!.health < 100);
    await page.evaluate(() => {
      const world = probe.world();
      const [guard, fallen] = world.agents;
      notes['body'] = fallen!.body;
      // Nobody is left hunting, so the round cannot end first.
      for (const agent of world.agents) agent.run.paused = true;
      fallen!.hit(guard!, 100);
      notes['left'] = world.agents.length;
    });
    await page.waitForFunction(() => probe.world().agents.length === 3);
    const after = await page.evaluate(() => [
      notes['left'],
      probe.world().agents[2]!.body === notes['body'],
      probe.pooled(),
    ]);
    expect(after).toEqual([2, true, 3]);
    expect(complaints()).toEqual([]);
  });

  test('a restart leaves no world, listener or sprite behind', async () => {
    const { page, click, complaints } = await open();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable');
    async function playAndRestart() {
      await click(POST, 'left');
      await page.waitForFunction(() => probe.world().agents[0]!.health < 100);
      await click(CORNER, 'right');
      await restart(page);
      await page.requestGC();
      const { metrics } = await devtools.send('Performance.getMetrics');
      const pageListeners = metrics.find((metric) => metric.name === 'JSEventListeners')!.value;
      return { pageListeners, ...(await page.evaluate(() => probe.census())) };
    }
    const first = await playAndRestart();
    for (let round = 0; round < 2; round++) expect(await playAndRestart()).toEqual(first);
    expect(await page.evaluate(() => [notes['ended'], probe.world().agents.length])).toEqual([3, 3]);

    await page.requestGC();
    const alive = await page.evaluate(() => notes['worlds'].filter((world: WeakRef<World>) => world.deref()).length);
    expect(alive).toBe(0);
    expect(complaints()).toEqual([]);
  });
}

/** Presses R, and waits until a new world has ticked. Notes the old one, and when its events end. */
async function restart(page: Page): Promise<void> {
  await page.evaluate(() => {
    (notes['worlds'] ??= []).push(new WeakRef(probe.world()));
    probe.world().events.subscribe({ complete: () => (notes['ended'] = (notes['ended'] ?? 0) + 1) });
  });
  await page.keyboard.press('r');
  await page.waitForFunction(() => probe.world() !== notes['worlds'].at(-1).deref() && probe.world().time > 0);
}
