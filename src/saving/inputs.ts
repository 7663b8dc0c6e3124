/** A script's inputs at one moment: the agent's `data`, and then each field that a system lists as an input. */
import type { Inputs, Json } from '../replay/records.js';
import type { Field, Fields } from '../systems/base/saved-state.js';
import type { SaveableAgent } from './saveable.js';
import { decodeState } from './state.js';
import type { Decoder, Encoder } from './values.js';
import type { State } from './versions/version-2.js';

export function inputNames<A>(fields: Fields<A>): string[] {
  return ['data', ...Object.keys(fields)];
}

export function readInputs<A extends SaveableAgent>(fields: readonly Field<A>[], agent: A, encoder: Encoder): Inputs {
  const inputs = [encoder.encode(agent.data)];
  for (const input of fields) inputs.push(encoder.encode(input.read(agent)));
  return inputs;
}

/** `inputs` goes by the names in the save, which may be in another order than today's, and fewer. */
export function writeInputs<A extends SaveableAgent>(
  fields: Fields<A>,
  agent: A,
  inputs: State,
  decoder: Decoder,
): void {
  agent.data = decoder.decodeInto(inputs.data, agent.data);
  decodeState(fields, agent, inputs, decoder);
}

/**
 * Little changes from one moment to the next, so each is kept as a bit for each input that did, and then those inputs.
 * The bits are added up as powers of two, which has room for 53 inputs where the bitwise operators have 31.
 */
export function packMoments(moments: readonly Inputs[]): Inputs[] {
  return moments.map((inputs, moment) => {
    let mask = 0;
    const changed = inputs.filter((input, i) => {
      const before = moments[moment - 1]?.[i];
      const isSame =
        input === before || (typeof input === 'object' && JSON.stringify(input) === JSON.stringify(before));
      if (!isSame) mask += 2 ** i;
      return !isSame;
    });
    return [mask, ...changed];
  });
}

export function unpackMoments(packed: readonly Inputs[], names: readonly string[]): State[] {
  const inputs: Record<string, Json | undefined> = {};
  return packed.map(([mask, ...changed]) => {
    for (const [i, name] of names.entries()) {
      if (Math.floor((mask as number) / 2 ** i) % 2 === 1) inputs[name] = changed.shift();
    }
    return { ...inputs };
  });
}
