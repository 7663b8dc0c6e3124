/**
 * A hash of a live world. It has to agree between a world and its restored copy, between builds and between engines,
 * so it goes by what a save holds and by nothing that a minifier, a database or a restore may change.
 */
import { isObject } from '../core/check.js';
import { TaskNode } from '../core/node.js';
import { contentsOf } from './replay/plain-data.js';
import { declaredFields, ownFields } from './replay/task-class.js';
import type { Actor } from '../world/actors/actor.js';
import { contactToList, isContact } from '../world/actors/contact.js';
import { isOver } from '../world/actors/claims.js';
import { hashOfJson, stir } from './json/json-hash.js';
import { storesOf, tablesFor, type Mind, type SaveableWorld } from './saveable.js';

export function checksum(world: SaveableWorld): number {
  const { state, base, scripts, copier } = world;
  const { population, terrain } = base;
  let hash = 0;

  function addMind(mind: Mind): void {
    const { runner } = mind;
    const tables = tablesFor(world, mind);
    add([mind.id, mind.squad?.name]);
    add(tables.inputs.read(mind));
    add(tables.agent.read(mind));
    add(tables.run.read(runner));
    addLinked(mind.data);
    const { root, status } = runner;
    if (status !== 'running') return addLinked(runner.result);
    for (let node: TaskNode | undefined = root; node; node = node.following(root)) {
      const { task, slot, phase, progress, signals, due, suspensions, startedAt, alarmAt } = node;
      add([slot, phase, progress, signals, due, suspensions, startedAt, alarmAt]);
      addLinked(node.value);
      addLinked(node.kept);
      if (node.branch || phase === 'new') continue;
      for (const name of declaredFields(task) ?? ownFields(task).sort()) addLinked(Reflect.get(task, name));
    }
  }

  /** For a user's value, which may be deep, and have links and cycles. Each object in it gets a number. */
  function addLinked(value: unknown): void {
    if (!isObject(value)) return add(value);
    const numbers = new Map<object, number>();
    add(value, numbers);
    for (const object of numbers.keys()) addContents(object, numbers);
  }

  function add(value: unknown, numbers?: Map<object, number>): void {
    if (!isObject(value)) {
      const isSaved = typeof value !== 'function' && typeof value !== 'symbol' && value !== undefined;
      hash = stir(hash, isSaved && !Number.isNaN(value) ? hashOfJson(value) : 0);
    } else if (value instanceof TaskNode) {
      add(isOver(value) ? undefined : value.startedAt + value.slot);
    } else if (isContact(value)) {
      // A contact is a value: a restore keeps what is in it, but not which others it is the same object as.
      add(contactToList(value));
    } else {
      if (!copier.isData(value)) add((copier.referentOf(value) as Actor | undefined)?.id);
      else if (!numbers) addContents(value);
      else add(numbers.get(value) ?? numbers.set(value, numbers.size).size - 1);
    }
  }

  function addContents(value: object, numbers?: Map<object, number>): void {
    const { keys, values } = Array.isArray(value) ? { keys: undefined, values: value } : contentsOf(value);
    if (keys) {
      for (const key of keys.toSorted()) {
        const item: unknown = Reflect.get(value, key);
        if (item === undefined || hasStopped(item)) continue;
        add(key);
        add(item, numbers);
      }
    } else for (const item of values) add(item, numbers);
    hash = stir(hash, 1);
  }

  const agents = population.agents.filter(({ runner }) => runner);
  add(terrain.history?.().changes());
  add(state.world.read());
  for (const player of population.players) add([player.id, ...state.player.read(player)]);
  for (const mind of [...agents, ...scripts.all]) addMind(mind);
  for (const store of storesOf(world)) for (const value of store.values(agents)) addLinked(value);
  return hash >>> 0;
}

/** A task that has stopped comes back from a save as undefined. */
function hasStopped(value: unknown): boolean {
  return value instanceof TaskNode && isOver(value);
}
