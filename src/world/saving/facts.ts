/** Facts are all that a script may decide from, apart from its steps' results: the time, its dice and its agent. */
import type { Field } from '../../systems/base/saved-state.js';
import type { Agent } from '../agent.js';
import type { World } from '../world.js';
import { KNOWN, MEMORY, read, write } from './fields.js';
import type { Json } from './format.js';
import type { Decoder, Encoder } from './values.js';

export type Facts = readonly Json[];

function columnsOf(world: World): Field<Agent>[] {
  const { vx, vy } = world.motion.savedState().inputs!;
  return [vx!, vy!, world.combat.weapons.cooldown];
}

export function factsOf(agent: Agent, encoder: Encoder): Facts {
  const { world, random, memory, data } = agent;
  const columns = columnsOf(world).map((column) => column.read(agent));
  const facts = [
    data,
    world.time,
    world.base.frame.dt,
    random.state,
    ...columns,
    ...read(agent, KNOWN),
    ...read(memory, MEMORY),
  ];
  return facts.map((fact) => encoder.encode(fact));
}

export function applyFacts(agent: Agent, [data, ...json]: Facts, decoder: Decoder): void {
  const { world, random, memory } = agent;
  const facts = json.map((fact) => decoder.decode(fact) as number);
  agent.data = decoder.decodeInto(data, agent.data);
  world.roster.time = facts.shift()!;
  world.base.frame.dt = facts.shift()!;
  random.state = facts.shift()!;
  for (const column of columnsOf(world)) column.write(agent, facts.shift());
  KNOWN.forEach((name, i) => Reflect.set(name === 'health' ? agent.vitals : agent, name, facts[i]));
  write(memory, MEMORY, facts.slice(KNOWN.length));
  Object.freeze(memory.leads);
  world.population.setPosition(agent, agent);
}

/** Little changes from one moment to the next, so each is kept as a bit for each fact that did, and then those facts. */
export function packFacts(moments: readonly Facts[]): Facts[] {
  return moments.map((facts, moment) => {
    let mask = 0;
    const changed = facts.filter((fact, i) => {
      const before = moments[moment - 1]?.[i];
      const isSame = fact === before || (typeof fact === 'object' && JSON.stringify(fact) === JSON.stringify(before));
      if (!isSame) mask |= 1 << i;
      return !isSame;
    });
    return [mask, ...changed];
  });
}

export function unpackFacts(packed: readonly Facts[]): Facts[] {
  const facts: Json[] = [];
  return packed.map(([mask, ...changed]) => {
    for (let i = 0; changed.length > 0; i++) if ((mask as number) & (1 << i)) facts[i] = changed.shift()!;
    return [...facts];
  });
}
