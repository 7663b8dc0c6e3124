/** Facts are all that a script may decide from, apart from its steps' results: the time, its dice and its agent. */
import type { Agent } from '../agent.js';
import { Column } from '../table.js';
import { KNOWN, MEMORY, read, write } from './fields.js';
import type { Json } from './format.js';
import type { Decoder, Encoder } from './values.js';

export type Facts = readonly Json[];

export function factsOf(agent: Agent, encoder: Encoder): Facts {
  const { world, random, memory, data } = agent;
  const velocity = [world.table.get(agent, Column.Vx), world.table.get(agent, Column.Vy)];
  const facts = [data, world.time, random.state, ...velocity, ...read(agent, KNOWN), ...read(memory, MEMORY)];
  return facts.map((fact) => encoder.encode(fact));
}

export function applyFacts(agent: Agent, [data, ...facts]: Facts, decoder: Decoder): void {
  const { world, random, memory } = agent;
  const [time, dice, vx, vy, ...rest] = facts.map((fact) => decoder.decode(fact) as number);
  agent.data = decoder.decodeInto(data, agent.data);
  world.roster.time = time!;
  random.state = dice!;
  world.table.set(agent, Column.Vx, vx!);
  world.table.set(agent, Column.Vy, vy!);
  if (agent.liveVelocity) world.motors.showVelocity(agent, agent.liveVelocity);
  write(agent, KNOWN, rest);
  agent.place(agent);
  write(memory, MEMORY, rest.slice(KNOWN.length));
  Object.freeze(memory.leads);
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
