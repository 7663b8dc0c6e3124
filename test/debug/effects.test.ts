import { cells, Wait } from 'baddies';
import { Inspector } from 'baddies/debug';
import { shooter } from 'baddies/presets';
import { expect, test } from 'vitest';
import { stage } from '../world/stage.js';
import { drawn } from './drawn.js';

const statusOf = (agent) => new Inspector(agent).describe().match(/^\[.*\]$/gm) ?? [];

test('the inspector lists each effect above the tasks, with what it does and its time left', async () => {
  const { world, spawn, play } = stage();
  const hero = world.addPlayer({ x: 900, y: 0 }, { id: 'hero' });
  const agent = spawn({ x: 0, y: 0 });
  expect(statusOf(agent)).toEqual([]);
  agent.addEffect('slow', { seconds: 3, timeScale: 0.5, traits: { turnRate: 1 } });
  agent.focus(hero);
  await play(1);
  expect(statusOf(agent)).toEqual([
    '[effect slow: 0.5 times as fast, changes turnRate, 2.00s left]',
    '[effect focus: goes for hero]',
  ]);
});

test('it says that an agent is a part, is dying, or is on a leash', async () => {
  const { world, play } = stage();
  const boss = world.spawn({ x: 0, y: 0 }, shooter({ leash: cells(6), idle: () => new Wait(9) }), { id: 'boss' });
  const part = world.spawn({ x: 40, y: 0 }, { brain: () => new Wait(9), dying: () => new Wait(9) }, { attachTo: boss });
  await play(0.1);
  part.health = 0;
  expect(statusOf(part)).toEqual(['[dying]', '[attached to boss]']);
  expect(statusOf(boss)).toEqual(['[leash: 0.0 of 6.0 cells from its post]']);
});

test('the overlay names the effects, and draws a line to whom the agent has to go for', () => {
  const { world, spawn } = stage();
  const agent = spawn({ x: 0, y: 0 });
  expect(drawn(world, 'effects')).toMatchObject({ fillText: [], lineTo: [] });
  agent.addEffect('burning');
  agent.focus(world.addPlayer({ x: 90, y: 30 }));
  const { fillText, lineTo } = drawn(world, 'effects');
  expect(fillText.map(([text]) => text)).toEqual(['burning focus']);
  expect(lineTo).toContainEqual([90, 30]);
});

test('the overlay draws a leash as a ring round its post', async () => {
  const { world, play } = stage();
  world.spawn({ x: 50, y: 60 }, shooter({ leash: cells(6) }));
  world.spawn({ x: 300, y: 60 }, shooter());
  await play(1);
  expect(drawn(world, 'leashes').arc.map((args) => args.slice(0, 3))).toEqual([[50, 60, 192]]);
});
