// What rollback costs: going back eight frames and playing them again, with a snapshot after each.
import type { Snapshot, World } from 'baddies';
import { interleave, play } from './measure.js';
import type { Frame } from './measure.js';
import { insist, result, table } from './report.js';
import { scene } from './scenes.js';
import type { Cast, Scene } from './scenes.js';

const DEPTH = 8;
const COUNT = 200;

export async function benchRollback(casts: Record<string, Cast>): Promise<void> {
  const rows: [string, number, number, number][] = [];
  for (const [name, cast] of Object.entries(casts)) {
    const town = (saveable: boolean): Scene => scene({ count: COUNT, cellsEach: 20, cast, world: { saveable } });
    const [plain, rolled] = [town(false), town(true)];
    for (const { frame } of [plain, rolled]) await play(frame, 120);

    // Both games move on by eight frames a round. The one that rolls back first plays them off the clock.
    let start = rolled.world.snapshot();
    const ahead: Frame = () => {
      start = rolled.world.snapshot();
      return play(rolled.frame, DEPTH);
    };
    const contenders = { ticks: () => play(plain.frame, DEPTH), ahead, rollback: () => rollBack(rolled, start) };
    const times = await interleave(contenders, { frames: 1, warmUp: 40, rounds: 61 });
    insist(plain.world.checksum() === rolled.world.checksum(), `rolling back changed the game of ${name}`);
    rows.push([name, times.ticks, times.rollback, times.rollback / times.ticks]);
  }
  table([[`milliseconds, ${COUNT} enemies`, `${DEPTH} plain ticks`, 'rollback', 'times as long'], ...rows]);
  result('the costliest rollback', Math.max(...rows.map((row) => row[3])), ' times the ticks');
}

async function rollBack({ world, frame }: { world: World; frame: Frame }, start: Snapshot): Promise<void> {
  await world.rewind(start);
  for (let i = 0; i < DEPTH; i++) {
    await frame();
    world.snapshot();
  }
}
