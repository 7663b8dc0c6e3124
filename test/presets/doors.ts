// Seeded rooms with two or three doors and some pillars, and a squad of six outside one of them that is told where the player is.
import { distance } from 'baddies';
import { scene } from './scene.js';

export function roomWithDoors(seed: number) {
  let state = seed * 7919 + 17;
  const roll = (limit: number) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * limit);
  roll(1);
  const [left, top] = [11, 4 + roll(2)];
  const [right, bottom] = [left + 10 + roll(5), top + 9 + roll(4)];
  const [columns, rows] = [right + 5, bottom + 5];
  const cells = Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x): string => {
      const isEdge = x === 0 || y === 0 || x === columns - 1 || y === rows - 1;
      const isInside = x >= left && x <= right && y >= top && y <= bottom;
      return isEdge || (isInside && (x === left || x === right || y === top || y === bottom)) ? '#' : '.';
    }),
  );
  const width = 1 + roll(2);
  const west = top + 3 + roll(bottom - top - 6);
  const [north, south] = [0, 0].map(() => left + 2 + roll(right - left - 4));
  for (let i = 0; i < width; i++) {
    cells[west + i][left] = 'A';
    cells[top][north + i] = 'B';
    if (seed % 2 === 0) cells[bottom][south + i] = 'C';
  }
  cells[top + 3 + roll(bottom - top - 5)][left + 4 + roll(right - left - 6)] = 'P';
  for (let pillars = roll(4); pillars > 0; pillars--) {
    const [x, y] = [left + 2 + roll(right - left - 3), top + 2 + roll(bottom - top - 3)];
    if (cells[y][x] === '.') cells[y][x] = '#';
  }
  const [x, y] = [2 + roll(4), west - 2 + roll(3)];
  for (let i = 0; i < 6; i++) cells[y + (i % 3)][x + Math.floor(i / 3)] = 'E';
  return cells.map((row) => row.join(''));
}

/** Whether a shot passes through a body before it is as far off as its target. */
export function crosses(shot, body, target) {
  const [dx, dy] = [body.x - shot.x, body.y - shot.y];
  const along = dx * Math.cos(shot.angle) + dy * Math.sin(shot.angle);
  const aside = Math.abs(dy * Math.cos(shot.angle) - dx * Math.sin(shot.angle));
  return along > 0 && along < distance(shot, target) && aside < body.radius;
}

export async function assault(type, { seed, hz, seconds = 14 }) {
  const s = scene(roomWithDoors(seed), { hz, seed });
  const squad = s.all('E').map((place) => s.world.spawn({ ...place }, type, { squad: 'red' }));
  for (const agent of squad) agent.tell(s.player, s.world.players[0]);
  let crossing = 0;
  s.world.on('shot').subscribe((shot) => {
    if (squad.some((other) => other !== shot.agent && crosses(shot, other, s.player))) crossing++;
  });
  const doors = ['A', 'B', 'C'].map((name) => ({ name, cells: s.all(name) }));
  const doorOf = (agent) => doors.find(({ cells }) => cells.some((cell) => distance(agent, cell) < 0.6))?.name;
  const used = new Set();
  await s.play(seconds, () => {
    for (const agent of squad) used.add(doorOf(agent));
  });
  used.delete(undefined);
  const times = [...s.events('shot').map(({ time }) => time), seconds];
  const longestLull = Math.max(...times.map((time, i) => time - (times[i - 1] ?? time)));
  return { s, squad, used, crossing, shots: times.length - 1, longestLull, inDoors: squad.filter(doorOf).length };
}
