/** Named state, from a table of fields to a save and back. */
import type { Runner } from '../core/runner.js';
import type { Json } from '../replay/records.js';
import { field, property } from '../systems/base/saved-state.js';
import type { Fields } from '../systems/base/saved-state.js';
import { refuseSave } from './format.js';
import type { Decoder, Encoder } from './values.js';
import type { State } from './versions/version-2.js';

export function encodeState<Owner>(fields: Fields<Owner>, owner: Owner, encoder: Encoder): State {
  const state: Record<string, Json> = {};
  for (const name in fields) {
    const { absent } = fields[name]!;
    const value = fields[name]!.read(owner);
    if (!Object.is(value, absent) && !(isEmpty(value) && isEmpty(absent))) state[name] = encoder.encode(value);
  }
  return state;
}

/** Writes every field, in the order of the table. */
export function decodeState<Owner>(fields: Fields<Owner>, owner: Owner, state: State, decoder: Decoder): void {
  for (const name in fields) {
    const json = state[name];
    fields[name]!.write(owner, json === undefined ? fields[name]!.absent : decoder.decode(json));
  }
}

/** State that no field would take is never dropped: a save opens whole or not at all. */
export function checkNames(names: readonly string[], fields: object): void {
  const unknown = names.find((name) => !Object.hasOwn(fields, name));
  if (unknown !== undefined)
    refuseSave(`the save holds "${unknown}", which this version does not know; upgrade baddies`);
}

/** What is saved of a brain's run. The offset comes after the two that change it. */
export const RUN: Fields<Runner> = {
  status: /* @__PURE__ */ property('status', 'running'),
  paused: /* @__PURE__ */ property('paused', false),
  timeScale: /* @__PURE__ */ property('timeScale', 1),
  offset: /* @__PURE__ */ property('offset', 0),
  woken: /* @__PURE__ */ property('woken', false),
  warnedOfLoop: /* @__PURE__ */ property('warnedOfLoop', false),
  outcome: /* @__PURE__ */ field<Runner, unknown>({
    read: (runner) => runner.result ?? runner.error,
    write({ status, root }, outcome) {
      if (status !== 'running') Object.assign(root, { phase: 'stopped', reason: status, value: outcome });
    },
  }),
};

function isEmpty(value: unknown): boolean {
  return Array.isArray(value) && value.length === 0;
}
