import { angleTo, distance, FindPath, Grid, HoldToken, Repeat, areaToSearch, Sequence } from 'baddies';
import { Do, TakeCover, turnBetween, Wait, World } from 'baddies';
import type { Agent, Arrival } from 'baddies';
import { chaser, coward, guard, orbiter, shooter, swarmer, trooper } from 'baddies/presets';
import { expect, test } from 'vitest';
import { forSeeds, randomMap, RATES, scene } from './scene.js';

test("a guard's search brings every cell of its area into its main cone", async () => {
  let cellsSeen = 0;
  await forSeeds(25, async (roll) => {
    const s = scene(randomMap(roll, 'EA'), { hz: 30 });
    if (!s.grid.findPath(s.at('E'), s.at('A'), { radius: 0.35 }).found) return;
    const agent = s.spawn(guard({ walkSpeed: 4 }));
    const { range, angle } = agent.stats.sight[0]!;
    let unseen = areaToSearch(s.grid, s.at('A'), { range: 3, radius: agent.radius }).cells;
    cellsSeen += unseen.length;
    agent.hit(s.at('A'));
    await s.until(() => agent.alert === 'searching');
    await s.until(() => {
      unseen = unseen.filter((cell) => {
        const isAhead =
          distance(agent, cell) < 0.1 || Math.abs(turnBetween(agent.facing, angleTo(agent, cell))) < angle / 2;
        return !(isAhead && distance(agent, cell) < range && s.grid.lineOfSight(agent, cell));
      });
      return agent.alert === 'calm';
    }, 60);
    expect(unseen).toEqual([]);
  });
  expect(cellsSeen).toBeGreaterThan(250);
});

test('a body that has come to rest in cover is hidden all over', async () => {
  let hidden = 0;
  await forSeeds(60, async (roll) => {
    const s = scene(randomMap(roll, 'EP'), { hz: RATES[roll(2)]! });
    const agent = s.spawn({ radius: [0.2, 0.35, 0.45][roll(3)], brain: () => new TakeCover({ from: s.player }) });
    await s.until(() => agent.run.result);
    const { reason } = agent.run.result as Arrival;
    if (reason === 'no-cover') return;
    expect(reason).toBe('arrived');
    await s.play(0.3);
    hidden++;
    for (let i = 0; i < 81; i++) {
      const [across, down] = [(i % 9) / 4 - 1, Math.floor(i / 9) / 4 - 1];
      const part = { x: agent.x + 0.99 * across * agent.radius, y: agent.y + 0.99 * down * agent.radius };
      expect(s.grid.raycast(s.player, part, 'shots')).toBeLessThan(1);
    }
  });
  expect(hidden).toBeGreaterThan(50);
});

test('a reachable goal is reached by every body size that fits, with none held up on a corner', async () => {
  let journeys = 0;
  await forSeeds(40, async (roll) => {
    const map = randomMap(roll, 'EA', 3 + roll(25));
    for (const radius of [0, 0.2, 0.35, 0.49, 0.5, 0.7, 1]) {
      const s = scene(map, { hz: [15, 30, 144][roll(3)]! });
      const { found, length } = s.grid.findPath(s.at('E'), s.at('A'), { radius });
      if (!found) continue;
      const runSpeed = [4, 12][roll(2)]!;
      const agent = s.spawn({ radius, runSpeed, brain: () => new FindPath(s.at('A')) });
      await s.until(() => agent.run.result, 1 + (1.3 * length) / 4);
      expect(agent.run.result).toEqual({ arrived: true, reason: 'arrived' });
      expect(distance(agent, s.at('A'))).toBeLessThan(0.11);
      journeys++;
    }
  });
  expect(journeys).toBeGreaterThan(150);
});

test('a swarmer, however large or fast, gets to any player that it can reach', async () => {
  let strikes = 0;
  await forSeeds(30, async (roll) => {
    const s = scene(randomMap(roll, 'EP'), { hz: RATES[roll(2)]! });
    const agent = s.spawn(swarmer({ wakeRange: 30, radius: [0.25, 0.45][roll(2)], runSpeed: [3.5, 9][roll(2)] }));
    const { found, length } = s.grid.findPath(agent, s.player, { radius: agent.radius });
    if (found) await s.until(() => s.events('strike').length, 1 + length / 2);
    strikes += s.events('strike').length;
  });
  expect(strikes).toBeGreaterThan(24);
});

test('tokens never exceed their limit or leak under random deaths, removals and errors, and turns are fair', async () => {
  let failures = 0;
  await forSeeds(12, async (roll) => {
    const world = new World({ terrain: Grid.fromRows(randomMap(roll, '', 0)), onError: () => failures++ });
    const squad = world.squad('red');
    squad.tokens = 1 + roll(3);
    const turns = new Map<Agent, number>();
    const attacking = new Set<Agent>();
    const attack = (agent: Agent) => {
      // Nobody has another turn while one who was already waiting before its last still is. A turn is under 0.6 s.
      const previous = turns.get(agent)!;
      for (const [other, since] of turns)
        if (other.run.status === 'running') expect(since).toBeGreaterThanOrEqual(previous - 0.6);
      turns.set(agent, world.time);
      attacking.add(agent);
    };
    const finish = (agent: Agent) => {
      attacking.delete(agent);
      if (roll(12) === 0) throw new Error('jammed');
    };
    const turn = () => new HoldToken(new Sequence([new Do(attack), new Wait(0.1 + roll(4) / 10), new Do(finish)]));
    const recruit = () =>
      turns.set(world.spawn({ x: 99, y: 99 }, { brain: () => new Repeat(turn) }, { squad: 'red' }), world.time);
    const living = () => world.agents.filter(({ run }) => run.status === 'running');

    let shortFor = 0;
    for (let tick = 0; tick < 300; tick++) {
      while (living().length < 6) recruit();
      const victim = roll(2) ? squad.holders[0] : living()[roll(6)];
      const fate = roll(25);
      if (victim && fate === 0) victim.health = 0;
      if (victim && fate === 1) world.remove(victim);
      await world.tick(1 / 30);
      expect(living().filter((agent) => attacking.has(agent)).length).toBeLessThanOrEqual(squad.tokens);
      expect(squad.holders.length).toBeLessThanOrEqual(squad.tokens);
      shortFor = squad.holders.length === 0 ? shortFor + 1 : 0;
      expect(shortFor).toBeLessThan(3);
    }
  });
  expect(failures).toBeGreaterThan(20);
});

test('every preset plays on, out of the walls, as the player jumps about and doors open and close', async () => {
  await forSeeds(8, async (roll) => {
    const s = scene(randomMap(roll, 'PEEEEEEEEAAAA'), { hz: 30 });
    const types = [shooter({ cover: true, flinch: true }), chaser(), coward(), guard({ route: s.all('A') })];
    types.push(guard({ cover: true }), orbiter(), swarmer(), trooper());
    const agents = s.all('E').map((place, i) => s.world.spawn({ ...place }, types[i]!, { squad: 'red' }));
    await s.play(20, () => {
      for (const agent of agents)
        if (!s.grid.canWalk(agent, agent, agent.radius)) expect.fail(`${agent.id} is in a wall`);
      if (roll(90) === 0) Object.assign(s.player, s.all('A')[roll(4)]);
      if (roll(30) === 0) agents[roll(8)]!.hit(s.player, 1);
      const [column, row] = [roll(16), roll(16)];
      const isFree = agents.every((agent) => distance(agent, s.grid.centreOf(column, row)) > 1.3);
      if (isFree && roll(10) === 0) s.grid.set(column, row, roll(4) === 0);
    });
    expect(agents.map(({ run }) => run.status)).toEqual(Array(8).fill('running'));
  });
});
