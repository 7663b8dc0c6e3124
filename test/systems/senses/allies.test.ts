import { PullTrigger, Race, Repeat, Wait } from 'baddies';
import { chaser, coward, guard, orbiter, shooter, swarmer, trooper } from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { stage } from '../../world/stage.js';

// prettier-ignore
const map = [
  '##############################',
  '#............................#',
  '#.P..............B..W.V......#',
  '#............................#',
  '##############################',
  '##############################',
  '##############################',
  '##############################',
  '#...................X........#',
  '##############################',
];
const presets = Object.entries({ shooter, chaser, coward, guard, trooper, orbiter });

function scene(type, letter = 'W', facing = 0) {
  const s = stage(map, { saveable: true });
  const hero = s.world.addPlayer(s.at('P'), { visibility: 0 });
  return { ...s, hero, agent: s.spawn(letter, type, { facing }) };
}

describe.each([30, 144])('comrades at %i Hz', (hz) => {
  describe.each(presets)('a %s', (name, preset) => {
    test.each([
      ['hurt', 1],
      ['killed', 1000],
    ])('is alarmed by one %s in its sight, learns only where that was, and calms down', async (cause, damage) => {
      const { world, agent, hero, spawn, play, at, all } = scene(preset());
      spawn('V').hit(hero, damage);
      world.remove(hero);
      await play(0.5, hz);
      expect(all('noticed').find((event) => event.agent === agent).contact).toMatchObject({
        cause,
        target: undefined,
        position: at('V'),
      });
      expect(all('alert').find((event) => event.agent === agent)?.level).toBe('searching');
      await play(20, hz);
      expect(agent.alert).toBe(name === 'chaser' ? 'searching' : 'calm');
    });

    test('is alarmed by one firing behind it', async () => {
      const { agent, spawn, play, at, all } = scene(preset());
      spawn('B', { brain: () => new Race([new Wait(0.1), new PullTrigger()]) });
      await play(0.6, hz);
      expect(agent.contact).toMatchObject({ cause: 'gunfire', target: undefined, position: at('B') });
      expect(all('alert')[0]?.level).toBe('searching');
    });
  });

  test.each([
    ['behind a wall', guard(), 'X', -Math.PI / 2],
    ['with its back turned', guard(), 'W', Math.PI],
    ['that does not mind its comrades', guard({ mindsAllies: false }), 'W', 0],
    ['of another team', guard({ team: 'players', sight: { movementOnly: true }, presence: 0 }), 'X', 0],
    ['that is a swarmer', swarmer(), 'W', 0],
  ])('one %s knows nothing of a silent kill', async (_, type, letter, facing) => {
    const { agent, hero, spawn, play } = scene(type, letter, facing);
    spawn('V').hit(hero, 1000);
    await play(1, hz);
    expect([agent.alert, agent.contact]).toEqual(['calm', undefined]);
  });

  test('steady gunfire leaves a lead only now and then', async () => {
    const { spawn, play, all } = scene({ mindsAllies: true });
    spawn('B', { brain: () => new Repeat(() => new PullTrigger()), weapon: { rate: 10, magazine: Infinity } });
    await play(6, hz);
    expect(all('noticed').length).toBeGreaterThanOrEqual(2);
    expect(all('noticed').length).toBeLessThanOrEqual(3);
  });
});

test("a comrade's stray shot alarms nobody", async () => {
  const { agent, spawn, play } = scene(guard());
  spawn('V').hit(spawn('B'), 1000);
  await play(1);
  expect(agent.alert).toBe('calm');
});

test('one that has news of the player is not drawn off by a comrade', async () => {
  const { agent, hero, spawn, play, at } = scene(shooter());
  agent.tell(at('P'), hero);
  spawn('B', { brain: () => new Repeat(() => new PullTrigger()) });
  await play(3);
  expect(agent.contact.target).toBe(hero);
});

test('a death just before a save is still seen after it', async () => {
  const { world, agent, hero, spawn, play } = scene(guard());
  spawn('V').hit(hero, 1000);
  const saved = JSON.parse(JSON.stringify(world.save()));
  await play(0.2);
  await world.restore(saved);
  expect(agent.alert).toBe('calm');
  await play(0.2);
  expect(agent.alert).toBe('searching');
});
