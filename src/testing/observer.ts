/** Looking at a world, and saying how two looks differ. */
import { hasTag, isObject, show } from '../core/check.js';
import { hasLifeOfItsOwn } from '../saving/replay/instances.js';
import { contentsOf, gather, kindOf, type Contents } from '../saving/replay/plain-data.js';
import { Copy, partIn, sourceOf, type Kept } from '../saving/replay/copy.js';
import { Runner } from '../core/runner.js';
import { WorldScript } from '../world/scripts.js';
import { storesOf } from '../saving/saveable.js';
import { contactToList, isContact } from '../world/actors/contact.js';
import type { Actor } from '../world/actors/actor.js';
import { defaults } from '../world/default-systems.js';
import type { WorldEvent } from '../world/events.js';
import { saves } from '../world/saves.js';
import type { Play } from './saved-game.js';

/** @internal Gives what takes a look at the world. A look has the events since the last, and does not change later. */
export function observe(play: Play): () => Kept {
  const { world } = play;
  const saveable = world.use(saves);
  const events: WorldEvent[] = [];
  world.events.subscribe((event) => events.push(event));

  return () => {
    const look: Record<string, unknown> = {};
    for (const agent of world.agents) {
      const { data, health, ammo, team, alert, pose, x, y, facing, contact, run } = agent;
      look[agent.id] = { data, health, ammo, team, alert, tasks: run.describe(), pose, x, y, facing, contact };
    }
    for (const script of world.use(defaults).scripts.all)
      look[`the script ${script.id}`] = { tasks: script.describe() };
    for (const store of storesOf(saveable)) {
      const [name, state, ...ofAgents] = store.valuesOf(world.agents);
      look[`the system ${String(name)}`] = { state };
      ofAgents.forEach((own, i) => Object.assign(look[world.agents[i]!.id]!, { [String(name)]: own }));
    }
    for (const event of events.splice(0)) {
      const subject = (look[event.agent?.id ?? 'the world'] ??= {}) as { events?: WorldEvent[] };
      (subject.events ??= []).push(event);
    }
    look['the game'] = { save: play.ownState() };
    look['the world'] = { ...(look['the world'] as object), checksum: world.checksum() };
    return new Copy(
      look,
      gather(look, (source) => (saveable.copier.referentOf(source) ? undefined : visibleIn(source))),
    );
  };
}

/** An instance that a save cannot hold may still have state that was meant to be saved. A sprite's is not. */
function visibleIn(source: object): Contents | undefined {
  if (kindOf(source) !== 'instance') return contentsOf(source);
  if (hasLifeOfItsOwn(source) || source instanceof WorldScript || source instanceof Runner) return undefined;
  const contents = contentsOf(source);
  if (!contents.keys) return contents;
  // What the browser or Node makes, such as an image or a promise, has a tag of its own.
  if (!hasTag(source, 'Object')) return undefined;
  const members = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(source)));
  const getters = members.flatMap(([name, member]) => ('get' in member && name !== '__proto__' ? [name] : []));
  // A getter may make a new instance each time, which has that getter too.
  const shown = getters.filter((name) => !isObject(Reflect.get(source, name)));
  const keys = [...contents.keys, ...shown];
  return { source, keys, values: keys.map((key): unknown => Reflect.get(source, key)) };
}

/** @internal The first thing that differs, and whose it is. What is shallow comes first, and the checksum last. */
export function firstDifference(look: Kept, expected: Kept): string | undefined {
  /** Objects that are one in either world have to be one in the other. */
  const twins = new Map<unknown, unknown>();
  let last: string | undefined;
  const waiting: [path: string[], unknown, unknown][] = [[[], sourceOf(look), sourceOf(expected)]];
  for (const [path, value, wanted] of waiting) {
    const [subject, ...keys] = path;
    const place = `in ${subject}, ${keys.join('.') || 'all'}`;
    const [part, wantedPart] = [partIn(look, value), partIn(expected, wanted)];
    if (!part || !wantedPart || part.source.constructor?.name !== wantedPart.source.constructor?.name) {
      if (!part === !wantedPart && describe(value) === describe(wanted)) continue;
      const difference = `${place} is ${describe(value)}, but is ${describe(wanted)} in a game that was never saved`;
      if (keys[0] !== 'checksum') return difference;
      last = difference;
    } else if (twins.has(wanted)) {
      if (twins.get(wanted) !== value && !Object.isFrozen(wanted)) return `${place} is no longer shared`;
    } else {
      twins.set(wanted, value);
      const [had, wants] = [part, wantedPart].map(
        ({ keys, values }) => new Map(values.map((item, i) => [keys?.[i] ?? `${i}`, item])),
      );
      // Only the start of a path is of use, and the whole of a deep one would be slow to copy.
      for (const key of new Set([...wants!.keys(), ...had!.keys()]))
        waiting.push([path.length < 12 ? [...path, key] : path, had!.get(key), wants!.get(key)]);
    }
  }
  return last;
}

function describe(value: unknown): string {
  if (typeof value === 'function') return String(value).replace(/\s+/g, ' ');
  if (!isObject(value)) return show(value);
  if (isContact(value)) return `the contact ${JSON.stringify(contactToList(value))}`;
  // One who has left is a stand-in after a load.
  if ('removed' in value && 'id' in value) return String((value as Actor).id);
  const { type } = value as { type?: unknown };
  return typeof type === 'string' ? `{ type: "${type}" }` : `an instance of ${value.constructor?.name}`;
}
