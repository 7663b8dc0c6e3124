import { checkDistance, checkOneOf, checkSize, checkString, defineSystem, guardOptions, refuse } from '../index.js';
import type { Agent, Distance, System, World } from '../index.js';
import { draw } from './draw.js';
import { Engine, inUnits, pilotOf, type State } from './engine.js';
import { newBody } from './motor/body.js';
import { STEP_HEIGHT } from './paths/atlas.js';
import type { SideViewOptions, Stance } from './types.js';

/** What `world.use(sideView())` gives. */
export interface SideView {
  /** In world units. */
  readonly gravity: number;
  /** What an agent's body is doing, whatever its `pose`. It is undefined for one that has no gravity. */
  stanceOf(agent: Agent): Stance | undefined;
  /** Whether the game's own physics should let an agent through its one-way platforms now. The adapters see to this. */
  passesFloors(agent: Agent): boolean;
  /** @internal With the defaults filled in. `playtest` makes its maps by them. */
  readonly options: Required<SideViewOptions>;
}

const DEFAULTS: Required<SideViewOptions> = {
  gravity: { cells: 40 },
  oneWay: ['ledge'],
  ladders: ['ladder'],
  slopesUp: ['slope-up'],
  slopesDown: ['slope-down'],
  bottom: 'pit',
};
const LISTS = ['oneWay', 'ladders', 'slopesUp', 'slopesDown'] as const;

const engines = new WeakMap<World, Engine>();
/** Making it declares the traits, so a preset can be given them before any world uses the system. */
const WITH_DEFAULTS = systemWith(DEFAULTS);

/**
 * The system that gives a world gravity, with y pointing down. With no options it is always the same system. With
 * options it is a new one, and a world refuses a second.
 *
 * @example
 * world.use(sideView({ gravity: 1200 }));
 * world.spawn(body, rusher({ jumpHeight: cells(3), climbs: true }));
 */
export function sideView(options: SideViewOptions = {}): System<SideView> {
  guardOptions('sideView', options, {
    gravity: checkGravity,
    ...Object.fromEntries(LISTS.map((name) => [name, checkMaterials])),
    bottom: (subject, bottom) => checkOneOf(subject, bottom, ['pit', 'floor']),
  });
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  if (given.length === 0) return WITH_DEFAULTS;
  const all = { ...DEFAULTS, ...Object.fromEntries(given) };
  const named = LISTS.flatMap((name) => (options[name] ? [...new Set(all[name])] : []));
  const twice = named.find((material, i) => named.indexOf(material) !== i);
  if (twice) throw new RangeError(`sideView: the material "${twice}" is in two lists; keep it in one`);
  const own = LISTS.map((name) => [name, all[name].filter((material) => options[name] ?? !named.includes(material))]);
  return systemWith({ ...all, ...Object.fromEntries(own) });
}

/** The engine of a world that uses `sideView`. */
export function engineOf(owner: string, world: World): Engine {
  const engine = engines.get(world);
  if (!engine) throw new Error(`${owner}: this world has no side view; call world.use(sideView()) first`);
  return engine;
}

function systemWith(options: Required<SideViewOptions>): System<SideView> {
  return defineSystem({
    name: 'sideView',
    state: (): State => ({ accounts: {}, checkedOn: 0 }),
    agentState: newBody,
    traits: { height: { cells: 0 }, jumpHeight: { cells: 0 }, stepHeight: STEP_HEIGHT, climbs: false },
    offers(context): SideView {
      const engine = new Engine(context, options);
      engines.set(context.world, engine);
      return {
        gravity: engine.atlas.gravity,
        options,
        stanceOf: (agent) => pilotOf(agent)?.stance,
        passesFloors: (agent) => pilotOf(agent)?.body.passesFloors ?? false,
      };
    },
    locomotion: ({ world }) => engines.get(world)!,
    beforeThink: ({ world }) => engines.get(world)!.atlas.work(),
    beforeMove: ({ world }) => engines.get(world)!.prepare(),
    afterMove: ({ world }) => engines.get(world)!.finish(),
    draw: ({ world }, sketch) => draw(engines.get(world)!.atlas, sketch),
  });
}

function checkGravity(subject: string, gravity: Distance): void {
  checkSize(subject, typeof gravity === 'number' ? gravity : inUnits(checkDistance(subject, gravity), 1));
}

function checkMaterials(subject: string, list: readonly string[]): void {
  if (!Array.isArray(list)) refuse(subject, "an array of materials, such as ['ledge']", list);
  list.forEach((name, i) => checkString(`${subject}[${i}]`, name));
}
