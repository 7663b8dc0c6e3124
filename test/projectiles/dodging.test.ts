import { describe, expect, test } from 'vitest';
import { Do, Interrupt, Repeat, Sequence, Wait, type Agent, type TaskFor } from 'baddies';
import { Dodge, projectiles, SpotBullet, type Launch } from 'baddies/projectiles';
import { testTask } from 'baddies/testing';

const OPEN = ['..........', '..........', '.E.......P', '..........', '..........'];

/** The agent is at (48, 80) and faces the player, who fires at it. */
function underFire<Result>(task: TaskFor<Result, Agent>, launch: Partial<Launch> = {}, map = OPEN, hz = 60) {
  const t = testTask(task, { map, hz });
  const bullets = t.world.use(projectiles());
  const id = bullets.fire({ ...t.player, angle: Math.PI, speed: 200, source: t.player, ...launch });
  return Object.assign(t, { id });
}

describe('SpotBullet', () => {
  test('ends with a bullet that is about to hit', async () => {
    const t = underFire(new SpotBullet());
    await t.until(() => t.status === 'completed');
    expect(t.result).toMatchObject({ id: t.id, name: 'bullet', vx: -200 });
    expect(t.result!.seconds).toBeCloseTo(0.59, 1);
    expect(t.result!.x - t.agent.x - t.agent.radius).toBeCloseTo(200 * t.result!.seconds);
  });

  test('gives the one that would hit first', async () => {
    const t = underFire(new SpotBullet(), { x: 150 });
    const sooner = t.world.use(projectiles()).fire({ x: 140, y: 80, angle: Math.PI, speed: 200 });
    await t.advance(0.2);
    expect(t.result?.id).toBe(sooner);
  });

  test.each<[string, Partial<Launch>]>([
    ['would miss', { y: 110 }],
    ['comes from behind', { x: 1, angle: 0, speed: 40 }],
    ['is flying away', { x: 100, angle: 0 }],
    ['was fired from too close to react to', { x: 75 }],
    ['passes through bodies', { bullet: { throughBodies: true } }],
  ])('ignores one that %s', async (_, launch) => {
    const t = underFire(new SpotBullet(), launch);
    await t.advance(2);
    expect(t.status).toBe('running');
  });

  test("ignores a friend's, and one beyond its range", async () => {
    const friendly = underFire(new SpotBullet());
    friendly.agent.team = 'players';
    const short = underFire(new SpotBullet({ range: 5 }));
    await Promise.all([friendly.advance(2), short.advance(2)]);
    expect([friendly.status, short.status]).toEqual(['running', 'running']);
  });

  test('ignores one that it can see, but that a window will stop', async () => {
    const t = underFire(new SpotBullet());
    t.grid.set(2, 2, { blocksWalking: true, blocksShots: true });
    await t.advance(2);
    expect([t.agent.seesPlayer, t.status]).toEqual([true, 'running']);
  });

  test('spots no second bullet until its cooldown is over', async () => {
    const times: number[] = [];
    const note = () => new Sequence([new SpotBullet(), new Do((me: Agent) => times.push(me.world.time))]);
    const t = underFire(new Repeat(note));
    await t.advance(3, () => t.world.use(projectiles()).fire({ x: 280, y: 80, angle: Math.PI, speed: 200, damage: 0 }));
    expect(times.map((time) => time - times[0]!)).toEqual([0, 1, 2].map((time) => expect.closeTo(time, 1) as number));
  });

  test('says what to do in a world with no bullets', async () => {
    await expect(testTask(new SpotBullet()).advance(1)).rejects.toThrow('call world.use(projectiles()) first');
  });
});

describe('Dodge', () => {
  const wary = () => new Interrupt(new Wait(9), [{ when: () => new SpotBullet(), run: (threat) => new Dodge(threat) }]);
  const incoming = { x: 300, y: 80, vx: -200, vy: 0 };

  test.each([15, 144])('gets an agent out of the way of what it spots, at %i Hz', async (hz) => {
    const [still, dodger] = [underFire(new Wait(9), {}, OPEN, hz), underFire(wary(), {}, OPEN, hz)];
    await Promise.all([still.advance(2), dodger.advance(2)]);
    expect([still.agent.health, dodger.agent.health]).toEqual([90, 100]);
    expect(dodger.eventsOf('poseChanged').map(({ pose }) => pose)).toEqual(['dodge', undefined]);
  });

  test.each([
    [75, 75 + 35.2],
    [85, 85 - 35.2],
  ])('goes to the nearer side of a line at y = %i', async (y, expected) => {
    const t = testTask(new Dodge({ ...incoming, y }), { map: OPEN });
    await t.advance(1);
    expect([t.result, t.agent.y]).toEqual([true, expect.closeTo(expected)]);
  });

  test('goes to the other side if a wall is in the way', async () => {
    const t = testTask(new Dodge({ ...incoming, y: 78 }), { map: ['...', '...', '.E.', '###'] });
    await t.advance(1);
    expect(t.agent.y).toBeCloseTo(78 - 35.2);
  });

  test('ends at once with false in a passage that has no room', async () => {
    const t = testTask(new Dodge(incoming), { map: ['...', '###', '.E.', '###'] });
    await t.advance(0);
    expect([t.result, t.agent.y]).toEqual([false, 80]);
  });
});
