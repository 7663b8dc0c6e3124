import { definePreset, Interrupt, LosePlayer, Notice, Parallel, PatrolAtRandom, Pursue } from '../index.js';
import { Race, refuse, Repeat, Script, SpotPlayer, Wait } from '../index.js';
import type { Agent, Distance, Preset, ScriptContext, Sense, TaskFor } from '../index.js';
import { hitOn, unlessDiverted } from './divert.js';
import { engageOfRevision1 } from './legacy/orbiter.js';
import { attack } from './parts/circling.js';
import { looped, type Slot } from './slots.js';

/** It starts to chase at the range of its `sight`: 225 units where cells are 32. The defaults here are on that scale. */
export interface OrbiterOptions {
  /** Inside this it attacks. Default 175 units. */
  readonly attackRange: Distance;
  /** How far from its target it circles, and at how many radians a second. Defaults 170 units and 0.6. */
  readonly orbitDistance: Distance;
  readonly angularSpeed: number;
  /** How many cells its route has, and how near to one counts as reached. Defaults 5, and 5 units. */
  readonly stops: number;
  readonly within: Distance;
  /** The seconds without sight after which it goes to where the target was. Default 1. */
  readonly persistence: number;
  /** Slots: how it attacks as it circles, and what it does in place of its route. Each is started again when it ends. */
  readonly attack?: Slot;
  readonly idle?: Slot;
}

/** It goes to where it lost its target, was hit from or was called to, and ignores noises. */
const LEADS: readonly Sense[] = ['sight', 'hit', 'call'];

/** A drone. It senses all round, patrols a random route, and circles its target as it fires. */
export const orbiter: Preset<OrbiterOptions> = /* @__PURE__ */ definePreset<OrbiterOptions>({
  name: 'orbiter',
  options: {
    attackRange: { cells: 175 / 32 },
    orbitDistance: { cells: 170 / 32 },
    angularSpeed: 0.6,
    stops: 5,
    within: { cells: 5 / 32 },
    persistence: 1,
  },
  slots: ['attack', 'idle'],
  traits: {
    walkSpeed: { cells: 2.5 },
    runSpeed: { cells: 6 },
    mindsAllies: true,
    separation: { cells: 1.5 },
    sight: { range: { cells: 225 / 32 }, angle: 2 * Math.PI },
    weapon: { rate: 2 },
  },
  brain(options, agent) {
    checkOrbiter(options, agent);
    const { idle, stops, within } = options;
    const followUp = (): TaskFor<unknown, Agent> =>
      agent.libraryRevision < 2 ? new Pursue(agent.takeLead()!.position) : new Script(seek, { name: 'seek' });
    return new Interrupt(looped(idle, agent) ?? new PatrolAtRandom({ stops, within }), [
      { when: () => new SpotPlayer(), run: () => new Script((s) => engage(s, options), { name: 'engage' }) },
      { when: () => new Notice(LEADS), run: followUp },
    ]);
  },
});

async function seek(s: ScriptContext<Agent>): Promise<void> {
  const { agent } = s;
  const hit = hitOn(agent);
  const { position, via } = agent.leads.findLast(({ via }) => LEADS.includes(via))!;
  agent.takeLead();
  agent.setAlert(via === 'sight' ? 'combat' : 'searching', position);
  await unlessDiverted(s, new Race([new Notice(LEADS), new Parallel([new Pursue(position), new Wait(1)])]), { hit });
  if (!agent.leads.some(({ via }) => LEADS.includes(via))) agent.setAlert('calm');
}

async function engage(s: ScriptContext<Agent>, options: OrbiterOptions): Promise<void> {
  const { agent } = s;
  if (agent.libraryRevision < 2) return engageOfRevision1(s, options);
  agent.setAlert('combat', agent.contact!.position);
  const attacks = new Repeat(() => new Script((s: ScriptContext<Agent>) => attack(s, options), { name: 'attack' }));
  await unlessDiverted(s, new Race({ lost: new LosePlayer(options.persistence), attacks }));
  if (!agent.seesPlayer && !agent.leads.some(({ via }) => LEADS.includes(via))) agent.setAlert('calm');
}

function checkOrbiter({ orbitDistance, angularSpeed, stops }: OrbiterOptions, agent: Agent): void {
  const { senseRange, weapon } = agent.stats;
  const radius = agent.measure(orbitDistance);
  if (!Number.isInteger(stops) || stops < 1) refuse('orbiter: stops', 'a whole number, 1 or more', stops);
  if (radius >= senseRange)
    refuse('orbiter: orbitDistance', `under sight.range (${senseRange}), or raise that`, radius);
  if (radius >= weapon.range) {
    refuse('orbiter: orbitDistance', `under weapon.range (${weapon.range}), or raise that`, radius);
  }
  if (angularSpeed === Infinity) refuse('orbiter: angularSpeed', 'finite', angularSpeed);
}
