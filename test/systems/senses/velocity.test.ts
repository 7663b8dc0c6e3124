import { FindPath } from 'baddies';
import { describe, expect, test } from 'vitest';
import { stage } from '../../world/stage.js';

describe.each([30, 144])("a contact's velocity at %i Hz", (hz) => {
  test("is the player's as it was seen, and is not changed by what they do unseen", async () => {
    const { world, spawn, play } = stage(undefined, { saveable: true });
    const hero = { x: 100, y: 0, visibility: 1 };
    world.addPlayer(hero, { visibility: () => hero.visibility });
    const agent = spawn({ x: 0, y: 0 });
    await play(0.6, hz, (dt) => Object.assign(hero, { x: hero.x + 80 * dt, y: hero.y - 30 * dt }));
    hero.visibility = 0;
    await play(0.6, hz, (dt) => (hero.x -= 50 * dt));
    await world.restore(JSON.parse(JSON.stringify(world.save())));
    expect(agent.contact.velocity).toEqual({ x: expect.closeTo(80, 1), y: expect.closeTo(-30, 1) });
    hero.visibility = 1;
    await play(0.5, hz);
    expect(agent.contact.velocity).toEqual({ x: 0, y: 0 });
  });

  test.each([1, 0.5])("is another agent's for each second of game time, at a timeScale of %d", async (timeScale) => {
    const { world, spawn, play } = stage();
    world.timeScale = timeScale;
    const agent = spawn({ x: 0, y: 0 });
    spawn({ x: 200, y: 0 }, { team: 'rebels', runSpeed: 60, brain: () => new FindPath({ x: 200, y: 900 }) });
    await play(1, hz);
    expect(agent.contact.velocity).toEqual({ x: expect.closeTo(0), y: expect.closeTo(60) });
  });

  test('is not told by a noise', async () => {
    const { world, spawn, play } = stage();
    const player = world.addPlayer({ x: -50, y: 0 });
    const agent = spawn({ x: 0, y: 0 }, { hearing: { still: 100 } });
    await play(0.5, hz, (dt) => (player.body.y += 40 * dt));
    expect([agent.contact.via, agent.contact.velocity]).toEqual(['noise', undefined]);
  });
});
