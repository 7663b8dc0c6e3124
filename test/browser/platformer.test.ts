// The keys are real, but the test steps the frames, so a busy machine plays the same game as an idle one.
import type Phaser from 'phaser';
import { expect, test } from 'vitest';
import type { Cavern } from '../../examples/platformer/cavern.js';
import { TILE } from '../../examples/platformer/level.js';
import { openPage, photograph } from './harness.js';

/** These exist in the page. */
declare const game: Phaser.Game;
declare const scene: Cavern;
declare const probe: ReturnType<typeof makeProbe>;

/** Runs in the page. Places are in tiles, and `floor` is the row that a body stands on. */
function makeProbe(tile: number) {
  const events: string[] = [];
  const placeOf = ({ center, bottom }: Phaser.Physics.Arcade.Body) => ({
    x: center.x / tile,
    feet: bottom / tile,
    floor: Math.abs(bottom - tile * Math.round(bottom / tile)) < 0.01 ? Math.round(bottom / tile) : undefined,
  });
  let now = game.loop.time;
  game.loop.raf.stop();
  return {
    async step(frames: number) {
      for (let frame = 0; frame < frames; frame++) {
        game.headlessStep((now += 1000 / 60), 1000 / 60);
        await new Promise((settled) => setTimeout(settled));
      }
      const { world, hero } = scene;
      const bodies = world.agents.map((agent) => {
        const body = world.spriteOf(agent)!.body as Phaser.Physics.Arcade.Body;
        return [agent.id, { ...placeOf(body), health: agent.health }] as const;
      });
      return {
        hero: { ...placeOf(hero.body), isStanding: hero.body.blocked.down, hearts: hero.hearts },
        enemies: Object.fromEntries(bodies),
        events,
        status: document.querySelector('#status')!.textContent,
      };
    },
    listen() {
      for (const name of ['jumped', 'landed', 'climbing', 'fellOut', 'strike', 'shot', 'died'] as const)
        scene.world.on(name).subscribe(({ agent }) => events.push(`${agent.id} ${name}`));
    },
    draw: () => game.step(now, 0),
  };
}

type View = Awaited<ReturnType<typeof probe.step>>;

/** The key that takes the hero nearer to a column. */
const towards = (x: number, { hero }: View): string[] =>
  Math.abs(x - hero.x) < 0.15 ? [] : [x < hero.x ? 'ArrowLeft' : 'ArrowRight'];

async function play() {
  const { page, errors, warnings } = await openPage('/platformer/', { viewport: { width: 1024, height: 640 } });
  await page.waitForFunction('window.game?.scene?.scenes[0]?.world?.time > 0');
  await page.evaluate(`window.scene = game.scene.scenes[0]; window.probe = (${makeProbe.toString()})(${TILE})`);
  const step = (frames: number): Promise<View> => page.evaluate((count) => probe.step(count), frames);
  await page.keyboard.press('r');
  await step(2);
  await page.evaluate(() => probe.listen());

  let held: string[] = [];
  /** Holds the keys that `choose` names, and no others, until the game is as wanted. */
  async function until(isDone: (view: View) => boolean, choose = (_view: View): string[] => []): Promise<View> {
    let view = await step(0);
    for (let frame = 0; frame < 20 * 60; frame += 2) {
      const keys = choose(view);
      for (const key of held) if (!keys.includes(key)) await page.keyboard.up(key);
      for (const key of keys) if (!held.includes(key)) await page.keyboard.down(key);
      held = keys;
      view = await step(2);
      if (isDone(view)) return view;
    }
    throw new Error(`20 seconds of play did not bring ${isDone.toString()}: ${JSON.stringify(view)}`);
  }

  return {
    page,
    step,
    until,
    runTo: (x: number) =>
      until(
        (view) => towards(x, view).length === 0,
        (view) => towards(x, view),
      ),
    /** Jumps, and steers for a column or an enemy until the hero stands again. */
    jumpTo: async (mark: number | string): Promise<View> => {
      await until(({ hero }) => hero.isStanding);
      const aim = (view: View): number => (typeof mark === 'number' ? mark : (view.enemies[mark] ?? view.hero).x);
      return until(
        ({ hero }) => hero.isStanding,
        (view) => ['Space', ...towards(aim(view), view)],
      );
    },
    putHero: (x: number, floor: number) =>
      page.evaluate((at) => scene.hero.body.reset(at.x, at.y), { x: x * TILE, y: (floor - 0.5) * TILE }),
    photograph: async (name: string): Promise<void> => {
      await page.evaluate(() => probe.draw());
      await photograph(page, name);
    },
    expectNoMishap: async (): Promise<void> => {
      expect((await step(0)).events.filter((event) => event.endsWith('fellOut'))).toEqual([]);
      // Drawing in software has the driver warn of its speed.
      expect([...errors, ...warnings.filter((warning) => !warning.includes('GL Driver'))]).toEqual([]);
    },
  };
}

test('left alone, each enemy keeps to its own floor', async () => {
  const { step, photograph, expectNoMishap } = await play();
  await step(30);
  const walked: number[] = [];
  for (let second = 0; second < 15; second++) {
    const { walker, hopper, lobber, swooper, rusher } = (await step(60)).enemies;
    expect([walker!.floor, hopper!.floor, lobber!.floor]).toEqual([14, 14, 4]);
    expect(swooper!.feet).toBeCloseTo(1.75, 1);
    expect(rusher!.feet).toBeCloseTo(8, 1);
    walked.push(walker!.x);
  }
  expect(Math.max(...walked) - Math.min(...walked)).toBeGreaterThan(6);
  await photograph('platformer');
  await expectNoMishap();
});

test('a stomp kills the walker and costs no heart', async () => {
  const { runTo, jumpTo, until, expectNoMishap } = await play();
  await runTo(6.8);
  await jumpTo(9.5);
  await until(({ hero, enemies }) => enemies.walker!.x - hero.x < 2.5);
  const { hero, enemies, events } = await jumpTo('walker');
  expect(events).toContain('walker died');
  expect(enemies.walker).toBeUndefined();
  expect(hero.hearts).toBe(5);
  await expectNoMishap();
});

test('a slow drop onto the hopper costs no heart either', async () => {
  const { putHero, until, expectNoMishap } = await play();
  await putHero(26.5, 13);
  const { hero } = await until(({ events }) => events.includes('hopper died'));
  expect(hero.hearts).toBe(5);
  await expectNoMishap();
});

test('the rusher jumps to the ledge that the hero is on, the overlay draws its arc, and it outlives one stomp', async () => {
  const { page, runTo, jumpTo, until, photograph, expectNoMishap } = await play();
  await runTo(6.8);
  await jumpTo(10);
  expect((await jumpTo(13.5)).hero.floor).toBe(11);

  await page.keyboard.press('o');
  await until(({ events }) => events.includes('rusher jumped'));
  await photograph('platformer-overlay');
  const inks = await page.evaluate(() => {
    const canvas = document.querySelector<HTMLCanvasElement>('#overlay')!;
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    const count = (...ink: number[]): number =>
      data.filter((_, i) => i % 4 === 0 && ink.every((value, j) => Math.abs(data[i + j]! - value) < 4)).length;
    return { surfaces: count(0x6e, 0xf0, 0xa0), arc: count(0xfb, 0xd2, 0x4e) };
  });
  expect(inks.surfaces).toBeGreaterThan(1000);
  expect(inks.arc).toBeGreaterThan(20);

  const { rusher } = (await until(({ events }) => events.includes('rusher strike'))).enemies;
  expect(rusher!.floor).toBe(11);
  expect(rusher!.x).toBeLessThan(16);

  await until(
    ({ enemies }) => enemies.rusher!.health === 50,
    (view) => ['Space', ...towards(view.enemies.rusher!.x, view)],
  );
  await until(({ enemies }) => enemies.rusher!.feet < 10.9);
  await expectNoMishap();
});

test('the rusher follows the hero up the ladder', async () => {
  const { putHero, runTo, until, expectNoMishap } = await play();
  await putHero(25.5, 8);
  await until(
    ({ hero }) => hero.isStanding && hero.floor === 4,
    () => ['ArrowUp'],
  );
  await runTo(28);
  const { events } = await until(({ enemies }) => Math.abs(enemies.rusher!.feet - 4) < 0.05);
  expect(events).toContain('rusher climbing');
  await expectNoMishap();
});

test.each([
  ['hopper', 23, 14, 'hopper strike'],
  ['swooper', 18, 4, 'swooper strike'],
  ['lobber', 1.5, 4, 'lobber shot'],
])('the %s takes a heart from a hero who stands still', async (id, x, floor, attack) => {
  const { page, putHero, until, expectNoMishap } = await play();
  await page.evaluate(
    (kept) =>
      scene.world.agents.filter(({ id }) => id !== kept).forEach((each) => scene.world.spriteOf(each)!.destroy()),
    id,
  );
  await putHero(x, floor);
  const { events } = await until(({ hero }) => hero.hearts === 4);
  expect(events).toContain(attack);
  await expectNoMishap();
});

test('the hero can get from the start to the gold', async () => {
  const { page, runTo, jumpTo, until, expectNoMishap } = await play();
  await page.evaluate(() => [...scene.world.agents].forEach((agent) => scene.world.spriteOf(agent)!.destroy()));
  await runTo(6.8);
  await jumpTo(10);
  await jumpTo(14);
  await runTo(15.8);
  await jumpTo(19);
  await runTo(20.5);
  await jumpTo(23);
  await runTo(25.5);
  await until(
    ({ hero }) => hero.isStanding && hero.floor === 4,
    () => ['ArrowUp'],
  );
  await runTo(16.3);
  await jumpTo(13);
  await runTo(10.3);
  await jumpTo(7);
  await until(
    ({ status }) => status.startsWith('You have the gold!'),
    () => ['ArrowLeft'],
  );
  await expectNoMishap();
});
