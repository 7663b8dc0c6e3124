import { FindPath } from 'baddies';
import { TILE } from './engines.js';
import { diceFor, randomMap } from './level.js';

/** Sends four enemies about a seed's map, and counts their journeys and their landings. */
export async function roam(
  open,
  seed,
  { hz, fixed = undefined as number | undefined, jitter = 0, seconds = 12, each = undefined as any },
) {
  const { between, pick, next } = diceFor(seed + 2e6);
  const map = randomMap(seed);
  const stage = await open(map, { gravity: between(25, 60) * TILE, fixed });
  const { world } = stage;
  const count = { jumps: 0, missed: 0, journeys: 0, arrived: 0, lost: 0 };
  const misses: any[] = [];
  const hasJumped = new Set();
  world.on('jumped').subscribe(({ agent }) => hasJumped.add(agent));
  world.on('fellOut').subscribe(({ agent }) => {
    count.lost++;
    if (!hasJumped.delete(agent)) return;
    count.jumps++;
    count.missed++;
  });
  world.on('landed').subscribe(({ agent, missed, time }) => {
    if (missed) misses.push({ id: agent.id, time, x: agent.x / TILE, y: agent.y / TILE });
    if (!hasJumped.delete(agent)) return;
    count.jumps++;
    count.missed += Number(missed);
  });
  const floors = map.flatMap((line, row) =>
    Array.from(line).flatMap((letter, column) =>
      letter === '.' && map[row - 1]?.[column] === '.' && map[row + 1]?.[column] === '#' ? { column, row } : [],
    ),
  );
  const enemies = Array.from({ length: 4 }, () => {
    const [width, height] = pick([
      [22, 22],
      [16, 28],
      [28, 44],
      [24, 56],
    ]);
    const place = () => {
      const { column, row } = pick(floors);
      return { x: (column + 0.5) * TILE, y: (row + 1) * TILE - height / 2 };
    };
    const traits = { jumpHeight: between(2, 4.5) * TILE, runSpeed: between(3.5, 7) * TILE, climbs: next() < 0.5 };
    const agent = world.spawn(stage.add(place(), width, height), { ...traits, brain: () => new FindPath(place()) });
    return { agent, place, trail: [] as any[] };
  });
  for (let time = 0, ms; time < 1000 * seconds; time += ms) {
    await stage.frame((ms = (1000 / hz) * (1 + between(-jitter, jitter))));
    for (const { agent, place, trail } of enemies) {
      if (agent.removed) continue;
      each?.(agent, stage);
      trail.push({ x: agent.x / TILE, y: agent.y / TILE });
      if (agent.run.status === 'running') continue;
      const { reason } = agent.run.result;
      count.journeys += Number(reason !== 'unreachable');
      count.arrived += Number(reason === 'arrived');
      if (reason === 'stuck') misses.push({ id: agent.id, reason, time: world.time, ...trail.at(-1) });
      const goal = place();
      agent.setBrain(() => new FindPath(goal));
    }
  }
  stage.close();
  return { count, misses, map, trails: enemies.map(({ trail }) => trail) };
}
