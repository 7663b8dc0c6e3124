// Each fixture was written by the released playground, and is never written again. `text` is what it put in
// localStorage, and `time` and `enemies` are what its game held at that moment.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterEach, expect, test, vi } from 'vitest';
import { expectSameStep } from '../../../../test/world/saving/pinned/same-step.js';
import { stunBossNear } from '../../game/boss-host.js';
import type { Game } from '../../game/game.js';
import { DroppedMap } from '../../maps/dropped-map.js';
import { SCENES } from '../../scenes/index.js';
import { fighter } from '../../scenes/test/fighter.js';
import { play, start } from '../../scenes/test/play.js';
import { quickLoad, quickSave } from '../quick-save.js';

const read = (name: string, version = 1) =>
  readFileSync(new URL(`fixtures/version-${version}/${name}`, import.meta.url), 'utf8');

afterEach(() => void vi.unstubAllGlobals());

async function load(): Promise<Game> {
  const map = new DroppedMap();
  await map.add([new File([read('room.tmj')], 'room.tmj')]);
  return quickLoad([...SCENES, await map.toScene()], (scene, tuning) => start(scene, tuning).game);
}

function store(name: string, version = 1) {
  const fixture = JSON.parse(read(`${name}.json`, version));
  let { text } = fixture;
  vi.stubGlobal('localStorage', { getItem: () => text, setItem: (_key: string, next: string) => (text = next) });
  return fixture;
}

const outline = ({ world, enemies }: Game) => ({
  time: world.time,
  enemies: enemies.map(({ id, x, y, health, alert, run }) => ({ id, x, y, health, alert, doing: run.describe() })),
});

function bulletsIn({ bullets, cell, player }: Game) {
  const all: unknown[][] = [];
  bullets.forEach(({ x, y, speed, source }) => all.push([x, y, speed / cell, source === player]));
  return all;
}

test.each([
  ...['arena', 'stealth', 'drones', 'swarm', 'squad', 'boss', 'map'].map((name) => [1, name] as const),
  ...['boss', 'squad', 'foundry'].map((name) => [2, name] as const),
  ...['boss', 'foundry'].map((name) => [3, name] as const),
])('a quick-save of version %i opens whole, plays on, and can be saved again: %s', async (version, name) => {
  const { text, ...then } = store(name, version);
  const { tuning, snapshot } = JSON.parse(gunzipSync(Buffer.from(text, 'base64')).toString());
  const game = await load();
  const { time, enemies } = outline(game);
  expect({ time, enemies: enemies.map((enemy, i) => ({ ...enemy, doing: then.enemies[i]?.doing })) }).toEqual(then);
  enemies.forEach(({ doing }, i) => expectSameStep(doing.split('\n'), then.enemies[i].doing.split('\n')));
  const { bullets, ...state } = snapshot.state;
  expect(game.state).toMatchObject(state);
  expect(bulletsIn(game)).toEqual(
    bullets.map(({ x, y, speed, owner }: Record<string, unknown>) => [
      x,
      y,
      expect.closeTo(Number(speed)),
      owner === 'hero',
    ]),
  );
  expect(game.tuning).toEqual(tuning);
  expect(Object.keys(game.scene.sliders)).toEqual(Object.keys(tuning));

  await play(game, () => ({}), 1);
  await quickSave(game);
  const again = await load();
  for (const each of [game, again]) await play(each, fighter, 3);
  expect(game.world.time).toBeGreaterThan(then.time + 1);
  expect([outline(again), again.state, bulletsIn(again)]).toEqual([outline(game), game.state, bulletsIn(game)]);
});

test('the old boss comes round, finishes the volley that it was winding up, and can be stunned again', async () => {
  store('boss');
  const game = await load();
  const boss = game.enemies[0]!;
  const hasFired = () => bulletsIn(game).some(([, , speed]) => Math.round(speed as number) === 7);
  game.bullets.clear();
  expect(game.state.windUp).toMatchObject({ name: 'volley', paused: true });
  await play(game, () => ({}), 2, hasFired);
  expect(hasFired()).toBe(true);
  expect(boss.run.describe()).not.toContain('suspended');
  stunBossNear(game, boss);
  await play(game, () => ({}), 0.03);
  expect(boss.run.describe()).toContain('suspended');
});
