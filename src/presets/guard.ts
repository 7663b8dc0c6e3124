import { definePreset, HoldPost, Interrupt, Patrol, ReturnTo, Script } from '../index.js';
import type { Agent, Preset, TaskFor } from '../index.js';
import { checkGuard, guardDefaults, type GuardOptions } from './guard-options.js';
import { anyCause, respond } from './guard-response.js';
import { respondOfRevision1 } from './legacy/guard.js';
import { looped } from './slots.js';

/** A stealth-game sentry. It keeps to its routine, looks into what it half senses, and searches for what it loses. */
export const guard: Preset<GuardOptions> = /* @__PURE__ */ definePreset<GuardOptions>({
  name: 'guard',
  options: guardDefaults,
  slots: ['attack', 'footwork', 'idle', 'investigate', 'search'],
  traits: {
    walkSpeed: { cells: 1.6 },
    separation: { cells: 0.8 },
    sight: [
      { range: { cells: 7 }, angle: Math.PI / 3, fivePoint: true },
      { range: { cells: 10 }, angle: (5 * Math.PI) / 6, fivePoint: true, peripheral: true },
    ],
    hearing: { muffling: 0.4, footsteps: true },
    presence: { cells: 1.25 },
    mindsAllies: true,
    cautionTime: 30,
    weapon: { range: { cells: 6 } },
  },
  brain(options, agent) {
    checkGuard(options, agent);
    return new Interrupt(routine(agent, options), [{ when: anyCause, run: () => leaveRoutine(agent, options) }]);
  },
});

function routine(agent: Agent, { idle, route, routeMode, pauseTime }: GuardOptions): TaskFor<unknown, Agent> {
  if (idle) return looped(idle, agent)!;
  return route.length ? new Patrol(route, { routeMode, pauseTime }) : new HoldPost(agent, { facing: agent.facing });
}

/** It will come back to this spot, once no cause is left to keep it away. */
function leaveRoutine(agent: Agent, options: GuardOptions): TaskFor<unknown, Agent> {
  const { x, y, facing } = agent;
  const run = (): TaskFor<void, Agent> =>
    new Script((s) => (agent.libraryRevision < 2 ? respondOfRevision1 : respond)(s, options), { name: 'respond' });
  return new Interrupt(new ReturnTo({ x, y }, { facing }), [{ when: anyCause, run }]);
}
