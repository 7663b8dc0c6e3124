// What bullets cost: beside Phaser's Arcade physics, in small numbers, and in snapshots, checksums and saves.
import { Wait, World } from 'baddies';
import { projectiles } from 'baddies/projectiles';
import { arcadeGallery } from './bullets-arcade.js';
import { DAMAGE, gallery, RADIUS, sway, type Contender, type Gallery } from './bullets-gallery.js';
import { DT, interleave, play, type Frame } from './measure.js';
import { abort, figure, insist, result, table } from './report.js';

const AGENTS = 500;
const MANY = 10_000;

/** The gallery with our bullets. With no count, the world does not use them at all. */
function ourGallery({ grid, homes, launchOf }: Gallery, count?: number): Contender & { world: World } {
  const world = new World({ terrain: grid, saveable: true, onError: abort, onWarning: abort });
  // It cannot be seen, so that the targets have nothing to think about but their hits.
  const source = world.addPlayer({ ...homes[0]! }, { visibility: 0 });
  const type = { radius: RADIUS.agent, health: Infinity, brain: () => new Wait(Infinity) };
  const bodies = homes.map((home) => world.spawn({ ...home }, type).body);
  const bullets = count === undefined ? undefined : world.use(projectiles());
  const bullet = Object.freeze({ radius: RADIUS.bullet, lifetime: Infinity });
  const hits = { bodies: 0, walls: 0 };
  bullets?.hits.subscribe(({ target }) => hits[target ? 'bodies' : 'walls']++);
  let fired = 0;
  const frame = (): Promise<void> => {
    bodies.forEach((body, i) => sway(body, homes[i]!, world.time));
    while (bullets && bullets.count < count!) {
      const { x, y, angle, speed } = launchOf(fired++);
      bullets.fire({ x, y, angle, speed, damage: DAMAGE, source, bullet });
    }
    return world.tick(DT);
  };
  return { world, frame, hits };
}

export async function benchBullets(): Promise<void> {
  await againstArcade();
  await inSmallNumbers();
  await inSaves();
}

async function againstArcade(): Promise<void> {
  const scene = gallery(AGENTS);
  const ours = ourGallery(scene, MANY);
  const arcade = await arcadeGallery(scene, MANY);
  const frames = { baddies: ours.frame, Arcade: arcade.frame, 'the agents alone': ourGallery(scene).frame };
  const times = await interleave(frames, { frames: 30, warmUp: 4, rounds: 11 });
  for (const kind of ['bodies', 'walls'] as const) {
    const ratio = ours.hits[kind] / arcade.hits[kind];
    insist(ratio > 0.75 && ratio < 1.33, `we hit ${ours.hits[kind]} ${kind}, and Arcade hit ${arcade.hits[kind]}`);
  }
  console.log(`${figure(MANY)} bullets among ${AGENTS} moving agents and walls. Each that hits is fired again.`);
  table([['', 'ms a frame'], ...Object.entries(times)]);
  table([
    ['hits', 'on agents', 'on walls'],
    ['baddies', ours.hits.bodies, ours.hits.walls],
    ['Arcade', arcade.hits.bodies, arcade.hits.walls],
  ]);
  result('Arcade ÷ baddies, whole frames', times.Arcade / times.baddies);
}

async function inSmallNumbers(): Promise<void> {
  const COUNTS = { 'not used': undefined, 'no bullets': 0, 'ten bullets': 10 };
  const rows = [];
  for (const agents of [10, AGENTS]) {
    const scene = gallery(agents);
    const frames = Object.entries(COUNTS).map(([name, count]) => [name, ourGallery(scene, count).frame] as const);
    const times = await interleave<string>(Object.fromEntries(frames), { frames: 600, warmUp: 6, rounds: 15 });
    rows.push([`${agents} agents`, ...Object.values(times).map((time) => 1000 * time)]);
  }
  table([['µs a frame', ...Object.keys(COUNTS)], ...rows]);
}

async function inSaves(): Promise<void> {
  const rows = [];
  for (const count of [0, 1000, MANY]) {
    const { world, frame } = ourGallery(gallery(10), count);
    await play(frame, 60);
    const start = world.snapshot();
    // Each follows a frame, since what has not changed since the last snapshot costs less.
    const after = (work: () => unknown): Frame => {
      return async () => {
        await frame();
        await work();
      };
    };
    const contenders = {
      frame,
      snapshot: after(() => world.snapshot()),
      rewind: after(() => world.rewind(start)),
      checksum: after(() => world.checksum()),
      save: after(() => JSON.stringify(world.save())),
    };
    const { frame: alone, ...times } = await interleave(contenders, { frames: 5, warmUp: 4, rounds: 15 });
    const kilobytes = JSON.stringify(world.save()).length / 1000;
    rows.push([`${figure(count)} bullets`, ...Object.values(times).map((time) => time - alone), kilobytes]);
  }
  table([['ms, with 10 agents', 'snapshot', 'rewind', 'checksum', 'save', 'kB saved'], ...rows]);
}
