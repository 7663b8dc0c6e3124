// Tries every input in every frame, as a player with all the time in the world would. It shares no code with the library.
const DT = 1 / 30;
const TINY = 1e-6;

/** The cells in which a body can come to stand with its middle, as "column row". Sizes are in cells. */
export function reachableCells(map, start, { radius, height, jumpHeight, runSpeed, acceleration, gravity, climbs }) {
  const at = (column, row) => (column < 0 || column >= map[0].length ? '#' : (map[row]?.[column] ?? '.'));
  const isAny = (x, row, test) => {
    for (let column = Math.floor(x - radius + TINY); column < x + radius - TINY; column++)
      if (test(at(column, row), column)) return true;
    return false;
  };
  const isWall = (letter) => letter === '#';
  const fits = (x, y) => {
    for (let row = Math.floor(y - height + TINY); row < y - TINY; row++) if (isAny(x, row, isWall)) return false;
    return true;
  };
  const isLedge = (x, row) =>
    isAny(x, row, (letter, column) => letter === '-' || (letter === 'H' && at(column, row - 1) !== 'H'));
  const isOnLadder = (x, row) => climbs && [row, row - 1].some((each) => at(Math.floor(x), each) === 'H');
  const stops = (x, row, holdsDown) => isAny(x, row, isWall) || (!holdsDown && (isLedge(x, row) || isOnLadder(x, row)));

  const lifts = [1, 0.6, 0.25].map((share) => Math.sqrt(2 * gravity * jumpHeight * share));
  const seen = new Set<number>();
  const cells = new Set<string>();
  const queue: number[][] = [];
  const add = (x, y, vx, vy, isDown) => {
    const parts = [
      Math.round(x * 10),
      Math.round(y * 8 + 80),
      Math.round((3 * vx) / runSpeed + 3),
      Math.round(vy + 40),
    ];
    const key = 2 * (((parts[0]! * 1024 + parts[1]!) * 8 + parts[2]!) * 256 + parts[3]!) + isDown;
    if (y > map.length + 1 || seen.has(key)) return;
    seen.add(key);
    queue.push([x, y, vx, vy, isDown]);
    if (isDown && (isWall(at(Math.floor(x), y)) || at(Math.floor(x), y) === '-'))
      cells.add(`${Math.floor(x)} ${y - 1}`);
  };
  const step = (x, y, vx, vy, input, holdsDown) => {
    vx += Math.max(-acceleration * DT, Math.min(acceleration * DT, input * runSpeed - vx));
    if (fits(x + vx * DT, y)) x += vx * DT;
    else [x, vx] = [vx > 0 ? Math.ceil(x + radius - TINY) - radius : Math.floor(x - radius + TINY) + radius, 0];
    const to = y + (vy + (gravity * DT) / 2) * DT;
    for (let row = Math.ceil(y - TINY); row <= to; row++) if (stops(x, row, holdsDown)) return add(x, row, vx, 0, 1);
    if (fits(x, to)) add(x, to, vx, vy + gravity * DT, 0);
    else add(x, Math.floor(y - height + TINY) + height, vx, 0, 0);
  };

  add(start.column + 0.5, start.row + 1, 0, 0, 1);
  for (let state; (state = queue.pop());) {
    const [x, y, vx, vy, isDown] = state;
    for (const input of [-1, 0, 1]) {
      for (const holdsDown of [false, true]) step(x, y, vx, vy, input, holdsDown);
      if (isDown) for (const lift of lifts) step(x, y, vx, -lift, input, false);
    }
    for (const way of isDown && climbs ? [-1, 1] : [])
      if (at(Math.floor(x), Math.min(y, y + way)) === 'H' && fits(x, y + way)) add(x, y + way, 0, 0, 1);
  }
  return { cells, fits };
}
