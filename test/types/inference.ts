// Never run: inference.test.ts has the compiler check it.
import { expectTypeOf } from 'vitest';
import { AimAtPlayer, Do, FindPath, HoldToken, Interrupt, Parallel, PullTrigger, Race, Repeat } from 'baddies';
import {
  Scheduler,
  Script,
  Sequence,
  SpotPlayer,
  Task,
  Until,
  Wait,
  WaitFor,
  World,
  cells,
  definePreset,
} from 'baddies';
import type { Agent, Arrival, Contact, Run, ScriptContext, TaskFor } from 'baddies';
import { guard, shooter } from 'baddies/presets';
import { testTask } from 'baddies/testing';

declare module 'baddies' {
  interface WorldEvents {
    taunt: { words: string };
  }
}

const scheduler = new Scheduler();
const world = new World();
declare const agent: Agent;

export async function resultsAreInferred(s: ScriptContext<Agent>) {
  expectTypeOf(await s.start(new SpotPlayer())).toEqualTypeOf<Contact>();
  expectTypeOf(await s.start(new Do(() => 1))).toEqualTypeOf<number>();
  expectTypeOf(await s.start(new WaitFor(Promise.resolve('a')))).toEqualTypeOf<string>();
  expectTypeOf(await s.start(new WaitFor(world.on('shot')))).toHaveProperty('angle');
  expectTypeOf(await s.start(new Script(async () => 'a'.length))).toEqualTypeOf<number>();
  expectTypeOf(await s.start(new Sequence([new Wait(1), new PullTrigger()]))).toEqualTypeOf<boolean>();
  expectTypeOf(await s.start(new Parallel([new SpotPlayer(), new PullTrigger()]))).toEqualTypeOf<[Contact, boolean]>();
  expectTypeOf(await s.start(new Parallel({ a: new PullTrigger() }))).toEqualTypeOf<{ a: boolean }>();
  expectTypeOf(await s.start(new HoldToken(new PullTrigger()))).toEqualTypeOf<boolean>();
  const interrupted = new Interrupt(new PullTrigger(), [
    { when: () => new SpotPlayer(), run: (contact) => new FindPath(contact.position) },
    { when: () => new Do(() => 2), run: (seconds) => new Wait(seconds) },
  ]);
  expectTypeOf(await s.start(interrupted)).toEqualTypeOf<boolean>();
}

export async function theWinnerNarrowsTheValue(s: ScriptContext<Agent>) {
  const byIndex = await s.start(new Race([new SpotPlayer(), new FindPath(agent)]));
  expectTypeOf(byIndex.winner).toEqualTypeOf<0 | 1>();
  if (byIndex.winner === 0) expectTypeOf(byIndex.value).toEqualTypeOf<Contact>();
  else expectTypeOf(byIndex.value).toEqualTypeOf<Arrival>();

  const { winner, value } = await s.start(new Race({ seen: new SpotPlayer(), fired: new PullTrigger() }));
  expectTypeOf(winner).toEqualTypeOf<'seen' | 'fired'>();
  if (winner === 'fired') expectTypeOf(value).toEqualTypeOf<boolean>();

  const many = await s.start(new Race([1, 2].map(() => new PullTrigger())));
  expectTypeOf(many).toEqualTypeOf<{ winner: number; value: boolean }>();
}

export async function inlineScriptsKnowTheirAgent(s: ScriptContext<Agent>) {
  const { value } = await s.start(new Race([new Script(async (s) => s.agent.ammo), new AimAtPlayer()]));
  expectTypeOf(value).toEqualTypeOf<number>();
  await s.start(
    new Race({ low: new Until((agent) => agent.ammo < 2), aim: new Script((s) => s.start(new AimAtPlayer())) }),
  );
  await s.start(new Parallel([new Sequence([new Repeat(() => new Script(async (s) => s.agent.ammo))])]));
  await s.start(
    new Interrupt(new PullTrigger(), [{ when: () => new SpotPlayer(), run: () => new Script(async (s) => s.agent.x) }]),
  );
  world.spawn({ x: 0, y: 0 }, { brain: () => new Repeat(() => new Script((s) => s.start(new SpotPlayer()))) });
  world.spawn({ x: 0, y: 0 }, { brain: () => new Race([new Wait(1), new Script(async (s) => s.agent.ammo)]) });
}

export function aTaskThatNeedsAnAgentIsRefusedOnABareObject() {
  expectTypeOf(scheduler.run(new Race([new Wait(1)]), {})).toEqualTypeOf<Run<{ winner: 0; value: void }>>();
  scheduler.run(new Sequence([new Wait(1), new Script(async (s) => s.start(new Wait(1)))]));
  scheduler.run(new SpotPlayer(), agent);
  // @ts-expect-error
  scheduler.run(new SpotPlayer(), {});
  // @ts-expect-error
  scheduler.run(new SpotPlayer());
  // @ts-expect-error
  scheduler.run(new Race([new Wait(1), new SpotPlayer()]), {});
  // @ts-expect-error
  scheduler.run(new Parallel({ a: new Sequence([new Repeat(() => new Race([new SpotPlayer()]))]) }), {});
  // @ts-expect-error
  scheduler.run(new Interrupt(new Wait(1), [{ when: () => new SpotPlayer(), run: () => new Wait(1) }]), {});
  // @ts-expect-error
  scheduler.run(new Interrupt(new Wait(1), [{ when: () => new Wait(1), run: () => new SpotPlayer() }]), {});
  // @ts-expect-error
  scheduler.run(new Script(resultsAreInferred), {});

  const nested = new Parallel([new Wait(1), new Race({ a: new Sequence([new SpotPlayer()]) })]);
  const interrupted = new Interrupt(new Wait(1), [{ when: () => new Wait(1), run: () => new SpotPlayer() }]);
  scheduler.run(nested, agent);
  scheduler.run(interrupted, agent);
  // @ts-expect-error
  scheduler.run(nested, {});
  // @ts-expect-error
  scheduler.run(interrupted, {});
}

export function unrelatedNeedsAddUp(a: TaskFor<void, { a: 1 }>, b: TaskFor<void, { b: 1 }>) {
  const both = new Race([a, b]);
  scheduler.run(both, { a: 1, b: 1 } as const);
  // @ts-expect-error
  scheduler.run(both, { a: 1 } as const);
}

export function misuseDoesNotCompile() {
  // @ts-expect-error
  new Race([() => new Wait(1)]);
  // @ts-expect-error
  new Repeat(new Wait(1));
  // @ts-expect-error
  shooter({ covr: true });
  // @ts-expect-error
  guard({ routeMode: 'circle' });
  // @ts-expect-error
  world.spawn({ x: 0, y: 0 }, { brain: () => new Wait(1), sight: { rang: cells(1) } });
  // @ts-expect-error
  world.on('shoot');
}

class Throw extends Task<void, Agent<{ grenades: number }, { x: number; y: number; play(name: string): void }>> {
  protected start() {
    this.agent.data.grenades--;
    this.agent.body.play('throw');
    this.agent.emit('taunt', { words: 'Catch!' });
    // @ts-expect-error
    this.agent.emit('taunt', { words: 1 });
  }
}

class Count extends Task<number, Agent<{ count: number }>> {}

export function dataBodiesAndEventsAreTyped(sprite: { x: number; y: number; hp: number; play(name: string): void }) {
  const thrower = world.spawn(sprite, {
    data: { grenades: 2 },
    brain: () => new Race([new Throw(), new SpotPlayer()]),
  });
  expectTypeOf(thrower.data).toEqualTypeOf<{ grenades: number }>();
  expectTypeOf(thrower.body).toEqualTypeOf<typeof sprite>();
  world.spawn(sprite, { data: { n: 1 }, brain: (_agent) => new Script(async (s) => s.agent.data.n + s.agent.body.hp) });
  world.spawn(sprite, shooter({ health: (body) => body.hp, move: (agent) => agent.body.play('walk') }));
  world.spawn(sprite, { ...shooter(), health: (body) => body.hp });
  const reused = shooter();
  expectTypeOf(world.spawn(sprite, reused).body).toEqualTypeOf<typeof sprite>();
  expectTypeOf(world.spawn(sprite, shooter({ data: { loot: 1 } })).data).toEqualTypeOf<{ loot: number }>();
  // @ts-expect-error
  world.spawn(sprite, { brain: () => new Throw() });
  // @ts-expect-error
  world.spawn({ x: 0, y: 0 }, { data: { grenades: 2 }, brain: () => new Throw() });
  definePreset({ name: 'a', options: {}, brain: () => new Script((s) => s.start(new SpotPlayer())) });
  // @ts-expect-error
  testTask(new Count());
  world.on('taunt').subscribe((event) => expectTypeOf(event.words).toEqualTypeOf<string>());
  world.events.subscribe((event) => event.type === 'shot' && expectTypeOf(event.angle).toEqualTypeOf<number>());
  expectTypeOf(testTask(new Count(), { traits: { data: { count: 1 } } }).result).toEqualTypeOf<number | undefined>();
}
