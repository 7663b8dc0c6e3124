import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Race, Repeat, Sequence, Wait } from 'baddies';
import { Audit, UNIT } from './audit.js';
import { endOf } from './model.js';
import type { Plan } from './model.js';
import { RUNAWAYS } from './runaways.js';
import { settle, Stage } from './stage.js';

const settings = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.CASES ?? 600) };

/** Small whole times, so that ties are common. */
const time = fc.integer({ min: 0, max: 6 });

/** `polling` says where leaves may end in `update`. */
function plans(depth: number, polling: 'anywhere' | 'outside interrupts' | 'nowhere'): fc.Arbitrary<Plan> {
  const timed = ['wait', 'wait', 'wait', 'wait', 'wait', 'wait', 'throw'] as const;
  const polled = polling === 'nowhere' ? [] : (['work', 'work', 'work', 'work', 'break'] as const);
  const leaf = fc.record({ kind: fc.constantFrom(...timed, ...polled), time });
  if (depth === 0) return leaf;
  const plan = plans(depth - 1, polling);
  const inner = polling === 'outside interrupts' ? plans(depth - 1, 'nowhere') : plan;
  const group = fc.record({
    kind: fc.constantFrom('race', 'race', 'parallel', 'sequence', 'script', 'rescue'),
    plans: fc.array(plan, { minLength: 1, maxLength: 3 }),
  });
  const entry = fc.record({
    delay: fc.integer({ min: 1, max: 4 }),
    when: fc.oneof(fc.constant<Plan>({ kind: 'wait', time: 0 }), inner),
    run: inner,
  });
  return fc.oneof(
    leaf,
    { arbitrary: group, weight: 5 },
    fc.record({ kind: fc.constant('repeat'), plan, times: fc.nat(3) }),
    fc.record({
      kind: fc.constant('interrupt'),
      plan: inner,
      entries: fc.array(entry, { minLength: 1, maxLength: 3 }),
    }),
  );
}

const frames = fc.array(fc.oneof(fc.nat(3), fc.nat(12)), { minLength: 20, maxLength: 30 });

test('random trees end when and how the model says, at any frame sizes', async () => {
  await fc.assert(
    fc.asyncProperty(plans(4, 'outside interrupts'), frames, async (plan, sizes) => {
      let total = 0;
      const edges = sizes.map((size) => (total += size));
      const expected = endOf(plan, 0, edges);

      const t = new Stage();
      const audit = new Audit();
      const watch = t.probe('watch');
      const run = t.run(new Race([watch, audit.build(plan)]));
      for (const [frame, size] of sizes.entries()) {
        audit.tick++;
        await t.tick(size * UNIT);
        expect(run.status === 'running').toBe(edges[frame]! < expected.at);
      }

      expect(watch.lived / UNIT).toBeCloseTo(Math.min(expected.at, total), 6);
      if (run.status !== 'running') {
        expect(run.status).toBe(expected.failed ? 'failed' : 'completed');
        expect(expected.failed ? (run.error as Error).cause : run.result?.value).toEqual(expected.value);
        expect(audit.live.size).toBe(0);
      }
      expect([audit.breaches, t.warnings]).toEqual([[], []]);
    }),
    settings,
  );
});

const cancellations = fc.record({
  from: fc.constantFrom('a hook', 'a hook', 'between ticks', 'an unsettled tick', 'another run'),
  after: fc.nat(25),
  microtasks: fc.nat(6),
});

test('random trees clean up in order and lose no error, whenever they are cancelled', async () => {
  await fc.assert(
    fc.asyncProperty(plans(4, 'anywhere'), frames, cancellations, async (plan, sizes, { from, after, microtasks }) => {
      const t = new Stage();
      const audit = new Audit();
      const run = t.run(audit.build(plan));
      const cancel = (): void => {
        audit.cancelled = true;
        run.cancel();
      };
      let hooks = 0;
      audit.onHook = () => {
        if (from === 'a hook' && hooks++ === after) cancel();
      };
      if (from === 'another run') t.run(new Repeat(() => new Wait(after * UNIT), { until: () => (cancel(), true) }));
      const bystander = t.probe('bystander');
      t.run(bystander);

      for (const [frame, size] of sizes.entries()) {
        audit.tick++;
        const ticking = t.scheduler.tick(size * UNIT);
        if (from === 'an unsettled tick' && frame === after % 4) {
          for (let i = 0; i < microtasks; i++) await Promise.resolve();
          cancel();
        }
        await ticking;
        if (from === 'between ticks' && frame === after % 4) cancel();
      }
      cancel();
      await settle();

      for (const [error] of t.errors) expect(audit.thrown.delete(error)).toBe(true);
      expect([audit.breaches, audit.live.size, audit.thrown.size, t.warnings]).toEqual([[], 0, 0, []]);
      expect(bystander.updates).toEqual(sizes.filter((size) => size > 0).map((size) => size * UNIT));
    }),
    settings,
  );
});

test('a runaway in a random tree is bounded in every tick, and disturbs nothing beside it', async () => {
  const runaways = fc.record({ name: fc.constantFrom(...Object.keys(RUNAWAYS)), after: time, isFirst: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(
      plans(3, 'outside interrupts'),
      frames,
      runaways,
      async (plan, sizes, { name, after, isFirst }) => {
        let total = 0;
        const edges = sizes.map((size) => (total += size));
        const expected = endOf(plan, 0, edges);
        const { make, fails } = RUNAWAYS[name];

        const t = new Stage();
        const [beside, apart] = [new Audit(), new Audit()];
        let laps = 0;
        const lap = () => {
          if (++laps > 1500) t.scheduler.dispose();
        };
        const racers = [new Sequence([new Wait(after * UNIT), make(lap)]), beside.build(plan)];
        const troubled = t.run(new Race(isFirst ? racers : racers.reverse()));
        const other = t.run(apart.build(plan));
        for (const [frame, size] of sizes.entries()) {
          beside.tick = apart.tick = frame;
          laps = 0;
          await t.tick(size * UNIT);
          expect(laps).toBeLessThanOrEqual(1500);
          expect(other.status === 'running').toBe(edges[frame] < expected.at);
        }
        if (fails && after < Math.min(expected.at, total)) expect(String(troubled.error)).toContain(fails);
        t.scheduler.dispose();
        await settle();
        expect([beside.breaches, apart.breaches, beside.live.size]).toEqual([[], [], 0]);
        expect(t.warnings.length).toBeLessThanOrEqual(1);
      },
    ),
    { ...settings, numRuns: settings.numRuns / 4 },
  );
});
