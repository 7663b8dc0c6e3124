// A system and scripts of a game's own, as the fixtures hold them. Add to this file, but change nothing.
import * as b from 'baddies';
import { at } from './maps.js';

const rain = b.defineSystem({
  name: 'rain',
  state: () => ({ fallen: 0, showers: [], soaked: new Set(), mopped: 0 }),
  agentState: () => ({ wet: 0 }),
  traits: { soaks: 1 },
  afterMove({ world, state, of, traitsOf, dt }) {
    state.fallen += dt;
    for (const agent of world.agents) if ((of(agent).wet += dt * traitsOf(agent).soaks) > 2) state.soaked.add(agent);
    for (const agent of state.soaked) if (agent.removed) state.soaked.delete(agent);
    b.shareWork(world, 'mop', (allowance) => ((state.mopped += allowance), allowance));
  },
});

class Shelter extends b.Task {
  static label = 'Shelter';
  static savedFields = ['isIn'];
  isIn = false;

  start() {
    this.onWake();
  }

  onWake() {
    if (this.isIn || !b.reserve(this.agent, 'porch', { task: this })) return;
    this.isIn = true;
    this.setAlarm(3);
  }

  onAlarm() {
    this.complete();
  }
}

export function walker(soaks, goal) {
  const lap = async (s) => {
    await s.start(new b.FindPath(goal));
    await s.start(new b.Do((me) => b.volunteer(me, 'lookout', 2) && b.reserve(me, goal, { seconds: 4 })));
    await s.start(new Shelter());
    await s.start(new b.FindPath(at(2, 11)));
  };
  return { systems: [rain], soaks, brain: () => new b.Repeat(() => new b.Script(lap)) };
}

/** Sets a world up, and returns a function that gives what its host can see of all this. */
export function weather(world) {
  const sky = world.use(rain);
  const showers = async (s) => {
    for (let count = 0; count < 3; count++) {
      await s.start(new b.Wait(1 + s.random.next()));
      await s.start(new b.Do(() => sky.state.showers.push({ on: world.players[0], at: world.time })));
    }
  };
  const runs = [
    world.run(() => new b.Repeat(() => new b.Script(showers)), { id: 'showers' }),
    world.run(() => new b.Wait(0.5), { id: 'dawn' }),
  ];
  return () => ({
    sky: sky.state,
    wet: world.agents.map((agent) => [sky.of(agent).wet, sky.traitsOf(agent).soaks]),
    runs: runs.map((run) => (run.status === 'running' ? run.describe() : run.status)),
  });
}
