// The rusher, the sniper and the turret on random maps, against a player who jumps about, shoots, leaves and returns.
import { expect, test } from 'vitest';
import { rusher, sniper, turret } from 'baddies/presets';
import { arena } from './arena.js';
import { forSeeds, randomMap } from './scene.js';

test('they never fail, loop or end in a wall, and a save of them always plays on alike', () =>
  forSeeds(6, async (roll) => {
    const map = randomMap(roll, 'RRRSSTPabc');
    const types = { R: rusher(), S: sniper(), T: turret({ pattern: ['burst', 'fan', 'spiral'][roll(3)] }) };
    const options = { hz: 10 + roll(20), seed: roll(100), squad: roll(2) ? 'all' : undefined };
    const [t, copy] = [0, 1].map(() => arena(types, map, options));
    for (let lap = 0; lap < 10; lap++) {
      if (roll(3) === 0) Object.assign(t.player, t.at('abcP'[roll(4)]));
      t.agents[roll(6)].hit(t.player, 1);
      await copy.world.restore(JSON.parse(JSON.stringify(t.world.save())));
      const seconds = 0.3 + roll(15) / 10;
      for (const game of [t, copy]) await game.advance(seconds);
      expect(copy.world.save()).toEqual(t.world.save());
      for (const agent of t.agents) expect(t.grid.canWalk(agent, agent, agent.radius * 0.99)).toBe(true);
    }
    t.world.remove(t.world.players[0]);
    await t.until(() => t.agents.every(({ alert }) => alert === 'calm'), 40);
  }));
