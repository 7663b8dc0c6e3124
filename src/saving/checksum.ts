/**
 * A hash of a live world. It has to agree between a world and its restored copy, between builds and between engines,
 * so it goes by what a save holds and by nothing that a minifier, a database or a restore may change.
 */
import { isObject } from '../core/check.js';
import { getOrMake } from '../core/get-or-make.js';
import { TaskNode } from '../core/node.js';
import { contentsOf } from './replay/plain-data.js';
import { declaredFields, ownFields } from './replay/task-class.js';
import type { TerrainHistory } from '../terrain/terrain.js';
import type { Actor } from '../world/actors/actor.js';
import { contactToList, isContact } from '../world/actors/contact.js';
import { isOver } from '../world/actors/claims.js';
import { hashOfJson, stir } from './json/json-hash.js';
import { storesOf, tablesFor, type Mind, type SaveableWorld } from './saveable.js';

/** Each object of a user's value, by the order in which they were met. */
type Numbers = Map<object, number>;

export function checksum(world: SaveableWorld): number {
  const { population, terrain } = world.base;
  const agents = population.agents.filter(({ runner }) => runner);
  return (
    hashOf(world, [
      hashOfMap(terrain.history?.()),
      world.state.world.read(),
      population.players.map((player) => [player.id, world.state.player.read(player)]),
      [...agents, ...world.scripts.all].map((mind) => hashOf(world, contentsOfMind(world, mind))),
      storesOf(world).map((store) => store.valuesOf(agents).map((value) => hashOfLinked(world, value))),
    ]) >>> 0
  );
}

const rowHashes = /* @__PURE__ */ new WeakMap<object, number>();

/** It is a sum, so it is the same whether or not the changes come in rows. */
function hashOfMap(history: TerrainHistory | undefined): number {
  const sum = (cells: readonly unknown[]): number =>
    cells.reduce<number>((hash, cell) => (hash + hashOfJson(cell)) | 0, 0);
  const rows = history?.changedRows?.() ?? [history?.changes() ?? []];
  return rows.reduce((hash, row) => (hash + getOrMake(rowHashes, row!, () => sum(row!))) | 0, 0);
}

function contentsOfMind(world: SaveableWorld, mind: Mind): unknown[] {
  const { id, squad, runner, data } = mind;
  const { root } = runner;
  const tables = tablesFor(world, mind);
  const ours: unknown[] = [id, squad?.name, tables.inputs.read(mind), tables.agent.read(mind), tables.run.read(runner)];
  const theirs = [data];
  if (runner.status === 'running') {
    for (let node: TaskNode | undefined = root; node; node = node.following(root)) {
      const { task, slot, phase, progress, signals, due, suspensions, startedAt, alarmAt } = node;
      ours.push(slot, phase, progress, signals, due, suspensions, startedAt, alarmAt);
      theirs.push(node.value, node.kept);
      if (node.branch || phase === 'new') continue;
      for (const name of declaredFields(task) ?? ownFields(task).sort()) theirs.push(Reflect.get(task, name));
    }
  } else theirs.push(runner.result);
  return [ours, theirs.map((value) => hashOfLinked(world, value))];
}

/** For a user's value, which may be deep, and have links and cycles. */
function hashOfLinked(world: SaveableWorld, value: unknown): number {
  if (!isObject(value)) return hashOf(world, value);
  const numbers: Numbers = new Map();
  let hash = hashOf(world, value, numbers);
  for (const object of numbers.keys()) hash = stir(hash, hashOfContents(world, object, numbers));
  return hash;
}

/** It is 0 for whatever may come back from a save as undefined, such as a function or a task that has stopped. */
function hashOf(world: SaveableWorld, value: unknown, numbers?: Numbers): number {
  if (typeof value === 'function' || typeof value === 'symbol' || value === undefined) return 0;
  // The bits of NaN differ between engines.
  if (!isObject(value)) return Number.isNaN(value) ? 1 : hashOfJson(value);
  if (value instanceof TaskNode) return isOver(value) ? 0 : hashOfJson(value.startedAt + value.slot);
  // A contact is a value: a restore keeps what is in it, but not which others it is the same object as.
  if (isContact(value)) return hashOf(world, contactToList(value));
  if (!world.copier.isData(value)) return hashOf(world, (world.copier.referentOf(value) as Actor | undefined)?.id);
  return numbers ? hashOfJson(getOrMake(numbers, value, () => numbers.size)) : hashOfContents(world, value);
}

function hashOfContents(world: SaveableWorld, value: object, numbers?: Numbers): number {
  const { keys, values } = contentsOf(value);
  let hash = 1;
  if (keys) {
    for (const key of keys.toSorted()) {
      const item = hashOf(world, Reflect.get(value, key), numbers);
      if (item) hash = stir(stir(hash, hashOfJson(key)), item);
    }
  } else for (const item of values) hash = stir(hash, hashOf(world, item, numbers));
  return hash;
}
