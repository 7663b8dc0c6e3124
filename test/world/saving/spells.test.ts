// A game with every effect, parts, leaps and deaths plays on the same from a save in a fresh world, and after a rewind.
import { expect, test } from 'vitest';
import { cells, Grid, World } from 'baddies';
import { guard, rusher, shooter, swarmer, turret } from 'baddies/presets';
import { bomber } from '../../../examples/cookbook/bomber.js';
import { burrower } from '../../../examples/cookbook/burrower.js';
import { escort, spawnParty } from '../../../examples/cookbook/escorts.js';
import { fortress, gun } from '../../../examples/cookbook/fortress.js';
import { slime } from '../../../examples/cookbook/slime.js';
import { ogre } from '../../../examples/cookbook/threat.js';
import { RandomStream } from '../../../src/core/random.js';

const MAP = [
  '......................',
  '......T......#........',
  '......T......#...__...',
  '......T..........__...',
  ...Array(10).fill('..........#...........'),
];
const legend = { T: { blocksWalking: true, blocksShots: true, material: 'crate' }, _: { blocksWalking: true } };
const TYPES = {
  bomber,
  burrower,
  fortress,
  ogre,
  2: slime(),
  1: slime(1),
  guard: guard(),
  swarmer: swarmer({ movement: { breaks: { crate: 2 } } }),
  rusher: rusher(),
  turret: turret(),
};
const SPELLS = [
  (agent) => agent.addEffect('slow', { seconds: 1, timeScale: 0.4 }),
  (agent) => agent.addEffect('haste', { seconds: 0.7, timeScale: 1.7 }),
  (agent) => agent.addEffect('stun', { seconds: 0.5, stuns: true }),
  (agent) => agent.addEffect('freeze', { seconds: 0.3, timeScale: 0 }),
  (agent, hero) => agent.addEffect('fear', { seconds: 0.8, fleesFrom: hero }),
  (agent) => agent.addEffect('charm', { seconds: 1, team: 'players' }),
  (agent) =>
    agent.addEffect('root', { seconds: 0.6, traits: { runSpeed: 0, walkSpeed: 0, sight: { range: cells(9) } } }),
  (agent, hero) => agent.focus(hero, { seconds: 1 }),
  (agent) => agent.forget(),
  (agent, hero) => agent.hit(hero, 25),
  (agent) => agent.removeEffect(agent.effects[0]?.name ?? ''),
];

function open() {
  const grid = Grid.fromRows(MAP, { legend });
  const world = new World({
    terrain: grid,
    saveable: true,
    onWarning: (warning) => expect.fail(warning),
    onError: (error) => expect.fail(error.stack),
  });
  const hero = { x: 272, y: 80 };
  world.addPlayer(hero);
  world.on('breaking').subscribe(({ column, row }) => grid.set(column, row, false));
  async function play(seed, from, to) {
    const sums = [];
    for (let tick = from; tick < to; tick++) {
      const dice = new RandomStream(seed, tick);
      if (dice.next() < 0.4) dice.pick(SPELLS)(dice.pick(world.agents), hero);
      await world.tick(1 / 30);
      sums.push(world.checksum());
    }
    return sums;
  }
  return { world, grid, play };
}

test.each([1, 2, 3, 4, 5, 6])('game %i', async (seed) => {
  const { world, grid, play } = open();
  for (const [i, [note, type]] of Object.entries(TYPES).entries())
    world.spawn({ ...grid.centreOf(2 + 2 * i, 1 + (i % 4) * 2) }, type, {
      note,
      squad: i % 2 ? 'a' : undefined,
      place: 'nearest',
    });
  spawnParty(world, grid.centreOf(4, 10), 'party');
  const typeOf = ({ note }, id) =>
    TYPES[note] ?? (id === 'agent-10' ? shooter({ health: 200 }) : /-1[12]$/.test(id) ? escort : gun);
  for (let tick = 0; tick < 400; tick += 20) {
    const [saved, snapshot] = [JSON.stringify(world.save()), world.snapshot()];
    const sums = await play(seed, tick, tick + 20);
    const fresh = open();
    await fresh.world.restore(JSON.parse(saved), {
      respawn: (id, known) => ({ body: { x: 0, y: 0 }, type: typeOf(known, id) }),
    });
    expect(await fresh.play(seed, tick, tick + 20), `loaded at ${tick}`).toEqual(sums);
    await world.rewind(snapshot);
    expect(await play(seed, tick, tick + 20), `rewound to ${tick}`).toEqual(sums);
  }
});
