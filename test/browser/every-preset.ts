// A long game of every preset, for any JavaScript engine to play. Its own arithmetic is exact on all of them.
import { distance, Grid, World } from 'baddies';
import type { EnemyType } from 'baddies';
import * as presets from 'baddies/presets';
import { defineBullet, projectiles } from 'baddies/projectiles';
import { MAP, placesOf } from '../../examples/shared/level.js';

const NAMES = Object.keys(presets)
  .filter((name) => !['fight', 'goodSense', 'looped'].includes(name))
  .sort();
const FRAMES = 5400;
const TOUR = [
  [3, 13],
  [8, 6],
  [17, 6],
  [27, 2],
  [27, 13],
  [17, 6],
  [8, 6],
];

const FIREWORK = defineBullet({
  curve: 1,
  bounces: 2,
  lifetime: 1,
  split: [{ fire: { homing: 2, gravity: 30, pierce: 1 }, count: 5, angle: { random: [0, 1] }, from: 'target' }],
});

export interface Outcome {
  /** The world's checksum after each second. */
  checksums: number[];
  /** The presets that took part, and those that noticed a player. */
  presets: string[];
  roused: string[];
  events: string[];
  complaints: string[];
}

export async function play(): Promise<Outcome> {
  const grid = Grid.fromRows(MAP.map((row) => row.replace(/[^#]/g, '.')));
  const complaints: string[] = [];
  const complain = (what: unknown): void => void complaints.push(String(what));
  const world = new World({ terrain: grid, seed: 11, saveable: true, onError: complain, onWarning: complain });
  const [roused, events] = [new Set<string>(), new Set<string>()];
  world.events.subscribe(({ type, agent }) => {
    events.add(type);
    if (type === 'spotted') roused.add(String(agent.id).split('/')[0]!);
  });

  const stops = TOUR.map(([column, row]) => grid.centreOf(column!, row!));
  const route = stops.flatMap((from, i) => grid.findPath(from, stops[(i + 1) % stops.length]!, { radius: 12 }).points);
  const hero = { ...placesOf('P')[0]! };
  const player = world.addPlayer(hero);
  const bullets = world.use(projectiles());
  bullets.hits.subscribe(() => events.add('bulletHit'));
  const checksums = [];
  for (let frame = 0, next = 0; frame < FRAMES; frame++) {
    if (frame % 1800 === 0) {
      for (const [i, name] of NAMES.entries()) {
        world.spawn({ ...grid.centreOf(16 + (i % 12), 6) }, (presets as Record<string, () => EnemyType>)[name]!(), {
          id: `${name}/${frame}`,
          squad: 'all',
        });
      }
    }
    // The hero tours the map, but stands still for two seconds in every six.
    const goal = route[next % route.length]!;
    const left = distance(hero, goal);
    if (left < 3) next++;
    else if (frame % 360 < 240) {
      hero.x += ((goal.x - hero.x) * 2.5) / left;
      hero.y += ((goal.y - hero.y) * 2.5) / left;
    }
    if (frame % 45 === 0) world.agents[frame % world.agents.length]?.hit(player, 25);
    if (frame % 400 === 399) bullets.fire({ ...hero, angle: frame, damage: 1, source: player, bullet: FIREWORK });
    if (frame % 500 === 0) world.noise({ ...hero, radius: 400, source: player });
    if (frame % 700 === 0) grid.set(25, 9, frame % 1400 === 0);
    await world.tick(1 / 60);
    if (frame % 60 === 59) checksums.push(world.checksum());
  }
  return {
    checksums,
    presets: NAMES,
    roused: [...roused].sort(),
    events: [...events],
    complaints,
  };
}
