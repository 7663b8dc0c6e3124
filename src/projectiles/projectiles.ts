import { checkCount, checkDistance, checkFinite, checkFunction, checkOptions, checkPositive } from '../index.js';
import { defineSystem, guardOptions, refuse } from '../index.js';
import type { Area, Distance, Sketch, System, World } from '../index.js';
import { Engine } from './flight/engine.js';
import { freshState } from './flight/state.js';
import { checkDifficulty, handleOf } from './handle.js';
import { inUnits } from './language/checks.js';
import { MOST_BULLETS } from './language/limits.js';
import type { Bullets, ProjectilesOptions } from './types.js';

const SIDES = ['left', 'top', 'right', 'bottom'] as const;

/** For each world that has used bullets: its engine, and the system that it came with. */
const installed = /* @__PURE__ */ new WeakMap<World, { readonly engine: Engine; readonly system: System<Bullets> }>();
let withDefaults: System<Bullets> | undefined;

/**
 * The system that makes a bullet of every shot. With no options it is always the same system, so it may be used any
 * number of times. With options it is a new one, and a world refuses a second: `bulletsOf` gives the one that it has.
 *
 * @example
 * const bullets = world.use(projectiles());
 * bullets.hits.subscribe(({ target, damage }) => target === player && hurtHero(damage));
 */
export function projectiles(options: ProjectilesOptions = {}): System<Bullets> {
  guardOptions('projectiles', options, {
    speed: (subject, speed: Distance) => checkPositive(subject, inUnits(checkDistance(subject, speed), 1)),
    bounds: checkBounds,
    difficulty: checkDifficulty,
    limit: checkLimit,
    shots: checkFunction,
    canHit: checkFunction,
  });
  if (Object.values(options).every((value) => value === undefined)) return (withDefaults ??= systemWith({}));
  return systemWith({ ...options, bounds: options.bounds && { ...options.bounds } });
}

/** The bullets of a world that uses `projectiles`, whatever options it was given. */
export function bulletsOf(world: World): Bullets {
  return world.use(installedIn('bulletsOf', world).system);
}

/** The engine of a world that uses `projectiles`. If a rewind has put that out of use, this brings it back. */
export function engineOf(owner: string, world: World): Engine {
  const { engine, system } = installedIn(owner, world);
  world.use(system);
  return engine;
}

function installedIn(owner: string, world: World): { readonly engine: Engine; readonly system: System<Bullets> } {
  const found = installed.get(world);
  if (!found) throw new Error(`${owner}: this world has no bullets; call world.use(projectiles()) first`);
  return found;
}

function systemWith(options: ProjectilesOptions): System<Bullets> {
  const engineIn = (world: World): Engine => installed.get(world)!.engine;
  const system: System<Bullets> = defineSystem({
    name: 'projectiles',
    state: () => freshState(options.difficulty ?? 0.5),
    offers(context) {
      const { world } = context;
      const engine = new Engine(context, options);
      installed.set(world, { engine, system });
      return handleOf(engine, () => engineOf('bullets.fire', world));
    },
    beforeThink: ({ world }) => engineIn(world).beforeThink(),
    afterMove: ({ world }) => engineIn(world).afterMove(),
    draw: ({ world }, sketch) => draw(engineIn(world), sketch),
  });
  return system;
}

/** Each bullet's body, and where it will go in the next tenth of a second. */
function draw(engine: Engine, sketch: Sketch): void {
  const AHEAD = 0.1;
  const ink = { colour: '#ffd166', fill: 0.5, edge: 1 };
  engine.forEach(({ x, y, vx, vy, radius }) => {
    sketch.circle({ x, y }, Math.max(radius, 2 * sketch.pixel), ink);
    const ahead = { x: x + vx * AHEAD, y: y + vy * AHEAD };
    sketch.line([{ x, y }, ahead], { colour: ink.colour, edge: 0.6 });
  });
}

function checkLimit(subject: string, limit: number): void {
  checkCount(subject, checkFinite(subject, limit), 1, MOST_BULLETS);
}

function checkBounds(subject: string, bounds: Area): void {
  checkOptions(subject, bounds, SIDES);
  for (const side of SIDES)
    if (typeof bounds[side] !== 'number' || Number.isNaN(bounds[side]))
      refuse(`${subject}.${side}`, 'a number', bounds[side]);
  if (bounds.right <= bounds.left) refuse(`${subject}.right`, `more than left, which is ${bounds.left}`, bounds.right);
  if (bounds.bottom <= bounds.top) refuse(`${subject}.bottom`, `more than top, which is ${bounds.top}`, bounds.bottom);
}
