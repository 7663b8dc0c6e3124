import { expect, test } from 'vitest';
import { fixturesOf } from '../world/saving/pinned/fixtures.js';
import { openGame } from '../world/saving/pinned/host.js';

const PRESET = /^(shooter|chaser|coward|guard|orbiter|swarmer|trooper)-/;
const fixtures = fixturesOf(1).filter(({ saved }) => saved.agents.some(({ id }) => PRESET.test(id)));

// Only today's brains watch for being outranged and hide, so those tasks show whose code is running.
test.each(fixtures)('each preset of $name opens in its old brain, and takes up the new one', async (fixture) => {
  const { world, problems } = await openGame(fixture);
  const isNew = ({ run }) => /Outranged|Hide/.test(run.describe());
  let waiting = world.agents.filter(({ id }) => PRESET.test(id));
  expect(waiting.filter(isNew)).toEqual([]);

  const [hero] = world.players;
  for (const agent of waiting) Object.assign(agent.run, { paused: false, timeScale: 1 });
  for (const other of world.players.slice(1)) world.remove(other);
  for (const agent of world.agents) agent.team = 'enemies';
  for (let tick = 0; tick < 600 && waiting.length > 0; tick++) {
    // A fight that never breaks off is one long lap, so the hero comes and goes.
    const isHere = tick % 100 >= 50;
    const [first] = waiting;
    if (!isHere) Object.assign(hero.body, { x: -5000, y: -5000 });
    else if (tick % 10 === 0) Object.assign(hero.body, { x: first.x, y: first.y });
    if (tick % 100 >= 40 && tick % 10 === 0)
      for (const agent of waiting) Object.assign(agent, { health: agent.maxHealth }).hit(hero);
    await world.tick(0.1);
    waiting = waiting.filter((agent) => !isNew(agent));
  }
  expect(waiting.map(({ id, run }) => `${id}: ${run.describe()}`)).toEqual([]);
  expect(problems).toEqual([]);
});
