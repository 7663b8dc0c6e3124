import { named } from '../state.js';
import { FLOW_1, INPUTS_1, NOISE_1, PLAYER_1, RUN_1, type Agent1, type Claim1, type Version1 } from './version-1.js';
import type { Agent2, Json, Version2 } from './version-2.js';

/** Version 1 kept state in arrays, in a fixed order. This gives each value its name. Brains' trees need no change. */
export function fromVersion1(saved: Version1): Version2 {
  const { world, players, agents } = saved;
  return {
    ...(saved as Version1 & { cells: Json }),
    world: {
      ...world,
      noises: world.noises.map((values) => named(NOISE_1, values)),
      flows: world.flows.map((values) => named(FLOW_1, values)),
      squads: world.squads.map(({ queue, ...squad }) => ({
        ...squad,
        queue: queue.map(([agent, task, granted]) => ({ agent, node: ['~task', agent, task], granted })),
      })),
    },
    inputs: INPUTS_1,
    players: players.map(({ id, state: [values, x, y] }) => ({
      id,
      state: { ...named(PLAYER_1, values), body: [x, y] },
    })),
    agents: agents.map(migrateAgent),
  };
}

function migrateAgent({ id, serial, squad, at, state, facts, run, brain }: Agent1): Agent2 {
  const { own, steering, aiming, cover, ...rest } = state;
  const node = (task: number | '~'): Json => (task === '~' ? task : ['~task', `~a${serial}`, task]);
  const claim = ([task, values]: Claim1): Json => [node(task), ...values];
  const ammo = historyOf('ammo', facts);
  const maxHealth = historyOf('maxHealth', facts);
  // It does not say what the agent's type gave it, but its first moment is most often its spawn. A brain that has
  // finished or cannot be replayed has no such moment, so its agent keeps what it had.
  const hasNoPast = typeof brain !== 'object';
  return {
    id,
    serial,
    squad,
    overfilled: hasNoPast || ammo.at(-1)! > ammo[0]!,
    ownMaxHealth: hasNoPast || maxHealth.at(-1) !== maxHealth[0],
    state: {
      body: at,
      wakeRange: own[0],
      resting: own[1],
      ...rest,
      steering: steering.map(claim),
      aiming: aiming.map(claim),
      reservation: cover && { spot: cover[0], node: node(cover[1]) },
    },
    moments: facts,
    run: { ...named(RUN_1, run[0]), outcome: run[1] },
    brain: brain as Agent2['brain'],
  };
}

/** A number among the inputs, at each moment at which it changed. */
function historyOf(input: string, facts: Agent1['facts']): number[] {
  return facts.flatMap(([mask, ...changed]) => {
    const index = INPUTS_1.filter((_, bit) => ((mask as number) >> bit) & 1).indexOf(input);
    return index < 0 ? [] : [Number(String(changed[index] as number | string).replace('~', ''))];
  });
}
