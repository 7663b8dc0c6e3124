// Settings for testTask that many atoms' tests share. Cells are one unit, so a cell's centre is at 1.5, 2.5 and so on.
import { Wait } from 'baddies';
import type { Agent } from 'baddies';
import type { TaskTest } from 'baddies/testing';

/** The agent at 1.5, 1.5, and the player ten cells ahead of it. */
export const hall = { map: ['##############', '#E.........P.#', '##############'], cellSize: 1 };

/** The agent at 1.5, 1.5, a wall with a gap at its foot, and a sealed cell at 9.5, 1.5. */
export const walled = { map: ['###########', '#E..#...#.#', '#...#...###', '#.......###', '###########'], cellSize: 1 };

const rows = Array<string>(12).fill('.'.repeat(25));

/** The agent at 8.5, 12.5, and the player four cells ahead of it, in the open. */
export const open = { map: [...rows, '........E...P............', ...rows], cellSize: 1 };

/** The same with no player. */
export const field = { map: open.map.map((row) => row.replace('P', '.')), cellSize: 1 };

export const idle = { brain: () => new Wait(Infinity) };

export function speed({ velocity }: Agent): number {
  return Math.hypot(velocity.x, velocity.y);
}

export function types({ events }: TaskTest<unknown>, pattern: RegExp): string[] {
  return events.map(({ type }) => type).filter((type) => pattern.test(type));
}

/** Plays some time, and gives the agent's state after each tick. */
export async function trace(t: TaskTest<unknown>, seconds: number) {
  const states = [];
  for (let tick = 0; tick < seconds * 60; tick++) {
    await t.advance(1 / 60);
    states.push({ x: t.agent.x, y: t.agent.y, facing: t.agent.facing, speed: speed(t.agent) });
  }
  return states;
}
