/** Which spawner made each agent: in play, in a save, and as a save is opened. */
import { isObject } from '../../core/check.js';
import { getOrMake } from '../../core/get-or-make.js';
import type { Contents } from '../../saving/format.js';
import { expectArray, expectRecord, expectThat } from '../../saving/json/expect.js';
import { hashOfJson } from '../../saving/json/json-hash.js';
import type { SaveableWorld } from '../../saving/saveable.js';
import { spawners, type SpawnerHooks } from '../../saving/spawners.js';
import type { Agent2, Json } from '../../saving/versions/version-2.js';
import type { SpawnerTrail } from '../../saving/versions/version-3.js';
import { Remaker } from './remaker.js';
import type { Making, Makings } from './trail.js';

const hashes = /* @__PURE__ */ new WeakMap<SpawnerTrail, number>();

/** Saving learns of spawners as this is made, which is only in a game that ships one. */
export const makings: Makings = /* @__PURE__ */ joinSaving(/* @__PURE__ */ new WeakMap());

function joinSaving(all: Makings): Makings {
  /** One for each restore, which has its own list of agents. */
  const remakers = new WeakMap<object, Remaker>();
  const hooks: SpawnerHooks = {
    write: writeMakings,
    isMissing(saved, entry, agent) {
      const [was, is] = [makingIn(saved, entry), agent && all.get(agent)];
      return !!was && !(is && hashOf(is[0]) === hashOf(was[0]) && hashOfJson(is[1]) === hashOfJson(was[1]));
    },
    async remake(world, saved, choices, agents, entry, place, bodiesInUse) {
      const making = makingIn(saved, entry);
      if (!making) return undefined;
      const remaker = getOrMake(remakers, agents, () => new Remaker(world, saved, choices, agents));
      const agent = await remaker.remake(entry, making, place, bodiesInUse);
      if (agent) all.set(agent, making);
      return agent;
    },
  };
  Object.assign(spawners, hooks);
  return all;
}

/** A spawner that is replayed notes its trail again, so trails go by what they hold. */
function hashOf(trail: SpawnerTrail): number {
  return getOrMake(hashes, trail, () => hashOfJson(trail));
}

function writeMakings({ base }: SaveableWorld): Pick<Contents, 'spawners'> {
  const places = new Map<number, number>();
  const trails: SpawnerTrail[] = [];
  const made: Record<number, [number, Json]> = {};
  for (const agent of base.population.agents) {
    const [trail, key] = makings.get(agent) ?? [];
    if (trail) made[agent.serial] = [getOrMake(places, hashOf(trail), () => trails.push(trail) - 1), key!];
  }
  return trails.length > 0 ? { spawners: { trails, made } } : {};
}

function makingIn(saved: Contents, { serial }: Agent2): Making | undefined {
  const made = saved.spawners && expectRecord(expectRecord(saved.spawners).made)[serial];
  if (!made) return undefined;
  const trail = expectArray(saved.spawners!.trails)[expectArray(made)[0] as number];
  expectThat(isObject(trail?.mind));
  return [trail, made[1]];
}
