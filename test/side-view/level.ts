import { FindPath, Grid, roll, World } from 'baddies';
import { sideView } from 'baddies/side-view';

export const LEGEND = {
  '-': { material: 'ledge' },
  H: { material: 'ladder' },
  '/': { material: 'slope-up' },
  '`': { material: 'slope-down' },
  '^': { material: 'hazard' },
};

/** A world seen from the side, on a text map whose cells are one unit. A backtick is a slope down. */
export function level(map, { hz = 60, cellSize = 1, view = {}, ...options }: any = {}) {
  const grid = Grid.fromRows(map, { cellSize, legend: LEGEND });
  const errors: unknown[] = [];
  const events: any[] = [];
  const world = new World({ terrain: grid, onError: (error) => errors.push(error), ...options });
  const side = world.use(sideView(view));
  world.events.subscribe((event) => events.push(event));
  async function tick() {
    await world.tick(1 / hz);
    if (errors.length > 0) throw errors[0];
  }
  return {
    grid,
    world,
    side,
    events,
    tick,
    eventsOf: (type) => events.filter((event) => event.type === type),
    /** The middle of the cell that has this letter. */
    at: (letter) => {
      const row = map.findIndex((line) => line.includes(letter));
      return { ...grid.centreOf(map[row].indexOf(letter), row) };
    },
    play: async (seconds, each = (): unknown => false) => {
      for (let frame = 0; frame < seconds * hz; frame++) {
        await tick();
        if (each() === true) return;
      }
    },
  };
}

/** Sends an enemy from E to G, and gives the level with how the journey ended and the trail of its centre. */
export async function journey(map, traits = {}, options: any = {}) {
  const { seconds = 30, each, ...rest } = options;
  const stage = level(map, rest);
  const agent = stage.world.spawn(stage.at('E'), { ...traits, brain: () => new FindPath(stage.at('G')) });
  const trail: { x: number; y: number }[] = [];
  await stage.play(seconds, () => {
    trail.push({ x: agent.x, y: agent.y });
    each?.(agent, stage);
    return agent.run.status !== 'running';
  });
  return { ...stage, agent, trail, reason: (agent.run.result as any)?.reason };
}

/** A level under six rows of sky, with a player on P, and on each E an enemy that jumps, minds hazards and is told of them. */
export function fight(rows, preset, traits = {}) {
  const map = [...Array<string>(6).fill('.'.repeat(rows[0].length)), ...rows];
  const stage = level(map);
  const { world, grid } = stage;
  const player = world.addPlayer({ x: stage.at('P').x, y: stage.at('P').y + 0.15 });
  const type = preset({ jumpHeight: 3.3, movement: { costs: { hazard: 30 } }, ...traits });
  const places = map.flatMap((line, row) => Array.from(line.matchAll(/E/g), ({ index }) => grid.centreOf(index, row)));
  const enemies = places.map(({ x, y }) => world.spawn({ x, y }, type, { facing: x < player.x ? 0 : Math.PI }));
  for (const enemy of enemies) enemy.tell(player, player);
  return { ...stage, player, enemies };
}

export function diceFor(seed) {
  let rolls = 0;
  const next = () => roll(seed, rolls++);
  const between = (least, most) => least + next() * (most - least);
  const whole = (least, most) => Math.floor(between(least, most + 1));
  return { next, between, whole, pick: (list) => list[whole(0, list.length - 1)] };
}

/** Ground with pits in it, and blocks, pillars, ledges and ladders above. One map in three is cramped. */
export function randomMap(seed, columns = 30, rows = 18) {
  const { whole, next } = diceFor(seed);
  const cells = Array.from({ length: rows }, () => Array<string>(columns).fill('.'));
  const fill = (left, top, width, height, letter) => {
    for (let row = top; row < Math.min(rows, top + height); row++) cells[row]!.fill(letter, left, left + width);
  };
  for (let column = 0, width; column < columns; column += width + (next() < 0.5 ? whole(1, 4) : 0))
    fill(column, rows - whole(1, 3), (width = whole(2, 8)), 3, '#');
  const things = ((columns * rows) / 540) * (seed % 3 === 0 ? 34 : 18);
  for (let i = 0; i < things; i++) {
    const [column, row, kind] = [whole(0, columns - 1), whole(2, rows - 3), next()];
    if (kind < 0.45) fill(column, row, whole(1, 6), whole(1, 2), '#');
    else if (kind < 0.6) fill(column, row, 1, whole(2, 5), '#');
    else if (kind < 0.9) fill(column, row, whole(2, 5), 1, '-');
    else fill(column, row, 1, whole(3, 7), 'H');
  }
  return cells.map((line) => line.join(''));
}
