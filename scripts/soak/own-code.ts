// What a game writes for itself: a system with state, and a script on the world.
import { cells, changesSince, defineSystem, Do, Race, roll, Script, seedFor, Until, Wait } from 'baddies';
import type { Agent, Point, ScriptContext, TaskFor, World } from 'baddies';
import { FindSpawnPoints } from 'baddies/encounters';
import { bulletsOf, defineBullet } from 'baddies/projectiles';

const SHRAPNEL = defineBullet({ name: 'shrapnel', bounces: 2, pierce: 1, lifetime: 1.5 });
const MINE = defineBullet({
  name: 'mine',
  lifetime: 1,
  blast: { radius: cells(2) },
  split: [{ fire: SHRAPNEL, count: 6, speed: cells(8) }],
});

/** It heals those who were hurt a while ago, and remembers who died last. Its state has to come through each restore. */
export const medics = defineSystem({
  name: 'medics',
  state: () => ({ rolls: 0, changes: 0, version: 0, fallen: [] as Point[], patient: undefined as Agent | undefined }),
  agentState: () => ({ hurtAt: Infinity }),
  offers({ world, state, of }) {
    world.on('hit').subscribe(({ agent, time }) => (of(agent).hurtAt = time));
    world.on('died').subscribe(({ agent: { x, y } }) => (state.fallen = [...state.fallen.slice(-4), { x, y }]));
  },
  beforeSense({ world, state }) {
    state.changes += changesSince(world, state.version).length;
    state.version = world.terrainVersion;
  },
  afterMove({ world, state, of }) {
    const { agents, time } = world;
    const patient = agents[Math.floor(agents.length * roll(seedFor(world, 'medics'), state.rolls++))];
    if (!patient || patient.dying || time < of(patient).hurtAt + 5) return;
    patient.health = Math.min(patient.maxHealth, patient.health + 10);
    of(patient).hurtAt = Infinity;
    state.patient = patient;
  },
});

/** Waits for a death, and then lays a mine out of the players' sight. */
export function minelayer(): TaskFor<unknown, World> {
  return new Script(async (s: ScriptContext<World>) => {
    const world = s.agent;
    const { state } = world.use(medics);
    await s.start(new Wait(s.random.between(5, 10)));
    await s.start(new Race([new Wait(10), new Until(() => state.fallen.length > 0)]));
    const [place] = await s.start(new FindSpawnPoints({ farthest: cells(10), type: { movement: { flies: true } } }));
    await s.start(new Do(() => void (state.fallen = [])));
    if (place) await s.start(new Do(() => bulletsOf(world).fire({ ...place, angle: 0, speed: 0, bullet: MINE })));
  });
}
