import { FindPath } from 'baddies';
import { reachableCells } from './brute-force.js';
import { diceFor, level, randomMap } from './level.js';

/** A seed's map and body, a place to start, and goals that a brute-force search with a tenth less jump did and did not reach. */
export function trialFor(seed, goals) {
  const { between, pick, next } = diceFor(seed + 1e6);
  const map = randomMap(seed);
  const radius = pick([0.25, 0.35, 0.35, 0.45, 0.5, 0.7]);
  const traits = {
    radius,
    height: pick([2 * radius, 2 * radius, 1.4, 1.8]),
    jumpHeight: between(1.3, 5),
    runSpeed: between(3, 8),
    acceleration: pick([25, 40, 40, 80]),
    climbs: next() < 0.5,
  };
  const gravity = between(25, 70);
  const { fits } = reachableCells(map, { column: -9, row: 99 }, { ...traits, gravity });
  const floors = map.flatMap((line, row) =>
    Array.from(line).flatMap((_, column) =>
      /[#-]/.test(map[row + 1]?.[column] ?? '') && fits(column + 0.5, row + 1) ? { column, row } : [],
    ),
  );
  const start = pick(floors);
  const search = (share) => reachableCells(map, start, { ...traits, gravity, jumpHeight: share * traits.jumpHeight });
  const less = search(0.9).cells;
  const some = (list, count) => Array.from({ length: Math.min(count, list.length) }, () => pick(list));
  const isReached = ({ column, row }) => less.has(`${column} ${row}`);
  const reachable = some(floors.filter(isReached), goals);
  return {
    map,
    traits,
    gravity,
    start,
    fits,
    reachable,
    others: some(
      floors.filter((cell) => !isReached(cell)),
      1,
    ),
  };
}

/** Plays one journey. Gives how it ended, and the first thing that its body did which it could not have. */
export async function travel({ map, traits, gravity, start, fits }, goal, hz) {
  const stage = level(map, { hz, view: { gravity } });
  const centre = ({ column, row }) => ({ x: column + 0.5, y: row + 1 - traits.height / 2 });
  const agent = stage.world.spawn(centre(start), { ...traits, walkSpeed: 2, brain: () => new FindPath(centre(goal)) });
  const trail = [centre(start)];
  let cheat: string | undefined;
  let misses = 0;
  stage.world.on('landed').subscribe(({ missed }) => (misses += Number(missed)));
  let [ground, inAir] = [agent.y, 0];
  await stage.play(90, () => {
    const [earlier, before] = trail.slice(-2);
    const { x, y } = agent;
    const stance = stage.side.stanceOf(agent);
    const hasLanded = stage.events.splice(0).some(({ type }) => type === 'landed' || type === 'jumped');
    inAir = (stance === 'jumping' || stance === 'falling') && !hasLanded ? inAir + 1 : 0;
    if (stance === 'standing' || stance === 'climbing' || hasLanded) ground = y + (hasLanded ? 20 / hz : 0);
    if (!fits(x, y + traits.height / 2)) cheat ??= 'was in a wall';
    if (Math.abs(x - trail.at(-1)!.x) * hz > 1.001 * traits.runSpeed) cheat ??= 'went too fast';
    if (ground - y > traits.jumpHeight + (20 / hz + 1e-6)) cheat ??= 'jumped too high';
    if (inAir > 2 && (y - 2 * before!.y + earlier!.y) * hz * hz < 0.999 * gravity) cheat ??= 'floated';
    trail.push({ x, y });
    return agent.run.status !== 'running';
  });
  const isThere = Math.hypot(agent.x - centre(goal).x, agent.y - centre(goal).y) < 0.6;
  const { reason } = (agent.run.result ?? { reason: agent.removed ? 'fell' : 'late' }) as any;
  return { reason: reason === 'arrived' && !isThere ? 'elsewhere' : reason, cheat, misses, trail };
}
