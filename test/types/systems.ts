// A system's state, traits and offers are inferred, and so is the agent of a world's script.
import { cells, defineSystem, Do, Script, Wait, World } from 'baddies';
import type { Agent, Distance, Run } from 'baddies';
import { shooter } from 'baddies/presets';

declare module 'baddies' {
  interface SystemTraits {
    umbrella: Distance;
  }
}

const rain = defineSystem({
  name: 'rain',
  state: () => ({ fallen: 0 }),
  agentState: () => ({ wet: 0 }),
  traits: { umbrella: cells(0), waterproof: false },
  offers: ({ of }) => ({ dry: (agent: Agent) => (of(agent).wet = 0) }),
  afterMove({ world, state, of, traitsOf, dt }) {
    state.fallen += dt;
    for (const agent of world.agents) if (!traitsOf(agent).waterproof) of(agent).wet += traitsOf(agent).umbrella;
    // @ts-expect-error It has no such state.
    state.wet++;
  },
});

const world = new World();
const agent = world.spawn({ x: 0, y: 0 }, shooter({ systems: [rain], umbrella: cells(1) }));
const sky = world.use(rain);
sky.dry(agent) satisfies number;
sky.state.fallen satisfies number;
// @ts-expect-error It offers nothing else.
sky.soak(agent);
// @ts-expect-error The trait is a distance.
shooter({ umbrella: true });
// @ts-expect-error A definition is not a system until defineSystem has made it one.
world.use(() => rain);

world.run(() => new Wait(1)) satisfies Run<void>;
world.run(() => new Script(async (s) => s.start(new Do(() => s.agent.agents.length)))) satisfies Run<number>;
// @ts-expect-error A world cannot run a task that needs an agent.
world.run(() => shooter().brain(agent));
