/**
 * A hash of a live world. It has to agree between a world and its restored copy, between builds and between engines,
 * so it goes by what a save holds and by nothing that a minifier, a database or a restore may change.
 */
import { TaskNode } from '../core/node.js';
import { contentsOf, isObject, kindOf } from './replay/plain-data.js';
import { declaredFields, ownFields } from './replay/task-class.js';
import type { Actor } from '../world/actors/actor.js';
import { contactToList, isContact } from '../world/actors/contact.js';
import { isOver } from '../world/actors/claims.js';
import { hashOfJson, stir } from './json/json-hash.js';
import type { Mind, SaveableWorld, Thinkers } from './saveable.js';
import { storesOf } from './stores.js';

export function checksum(world: SaveableWorld): number {
  const { state, base, scripts } = world;
  const { population, terrain } = base;
  const hasher = new Hasher(world);
  const agents = population.agents.filter(({ runner }) => runner);
  hasher.add(terrain.history?.().changes());
  hasher.add(state.world.read());
  for (const player of population.players) hasher.add([player.id, ...state.player.read(player)]);
  for (const agent of agents) addMind(hasher, world as Thinkers, agent);
  for (const script of scripts.list.all) addMind(hasher, scripts, script);
  for (const store of storesOf(base))
    for (const value of [store.name, ...store.values(agents)]) hasher.addLinked(value);
  return hasher.hash >>> 0;
}

function addMind(hasher: Hasher, { state }: Thinkers, mind: Mind): void {
  const { runner } = mind;
  hasher.add([mind.id, mind.squad?.name]);
  hasher.add(state.inputs.read(mind));
  hasher.add(state.agent.read(mind));
  hasher.add(state.run.read(runner));
  hasher.addLinked(mind.data);
  const { root, status } = runner;
  if (status !== 'running') return hasher.addLinked(runner.result);
  for (let node: TaskNode | undefined = root; node; node = node.following(root)) {
    const { task, slot, phase, progress, signals, due, suspensions, startedAt, alarmAt } = node;
    hasher.add([slot, phase, progress, signals, due, suspensions, startedAt, alarmAt]);
    hasher.addLinked(node.value);
    hasher.addLinked(node.kept);
    if (node.branch || phase === 'new') continue;
    for (const name of declaredFields(task) ?? ownFields(task).sort()) hasher.addLinked(Reflect.get(task, name));
  }
}

/** A task that has stopped comes back from a save as undefined. */
function hasStopped(value: unknown): boolean {
  return value instanceof TaskNode && isOver(value);
}

class Hasher {
  hash = 0;
  /** While a user's value is being hashed: the number of each object in it. */
  #numbers: Map<object, number> | undefined;

  constructor(private readonly world: SaveableWorld) {}

  /** For a user's value, which may be deep, and have links and cycles. */
  addLinked(value: unknown): void {
    if (!isObject(value)) return this.add(value);
    const numbers = (this.#numbers = new Map<object, number>());
    this.add(value);
    for (const object of numbers.keys()) this.#addContents(object);
    this.#numbers = undefined;
  }

  add(value: unknown): void {
    if (!isObject(value)) {
      const isSaved = typeof value !== 'function' && typeof value !== 'symbol' && value !== undefined;
      this.hash = stir(this.hash, isSaved && !Number.isNaN(value) ? hashOfJson(value, true) : 0);
    } else if (value instanceof TaskNode) {
      this.add(hasStopped(value) ? undefined : value.startedAt + value.slot);
    } else if (isContact(value)) {
      // A contact is a value: a restore keeps what is in it, but not which others it is the same object as.
      const numbers = this.#numbers;
      this.#numbers = undefined;
      this.add(contactToList(value));
      this.#numbers = numbers;
    } else {
      const actor = Array.isArray(value) ? undefined : (this.world.copier.referentOf(value) as Actor | undefined);
      if (actor || kindOf(value) === 'instance') this.add(actor?.id);
      else if (!this.#numbers) this.#addContents(value);
      else this.add(this.#numbers.get(value) ?? this.#numbers.set(value, this.#numbers.size).size - 1);
    }
  }

  #addContents(value: object): void {
    if (kindOf(value) === 'object') {
      for (const key of Object.keys(value).sort()) {
        const item: unknown = Reflect.get(value, key);
        if (item === undefined || hasStopped(item)) continue;
        this.add(key);
        this.add(item);
      }
    } else for (const item of Array.isArray(value) ? value : contentsOf(value).values) this.add(item);
    this.hash = stir(this.hash, 1);
  }
}
