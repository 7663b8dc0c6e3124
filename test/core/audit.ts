import { Interrupt, isCancellation, Parallel, Race, Repeat, Script, Sequence, Task } from 'baddies';
import type { ScriptContext, StopReason, TaskFor } from 'baddies';
import type { Plan } from './model.js';

/** One unit of a plan's time, in seconds. Sums of it are not exact in floating point. */
export const UNIT = 1 / 60;

/** What is known of one task that has started. */
interface Life {
  readonly parent: Life | undefined;
  readonly children: Life[];
  /** Whether its children start in tree order, so that they must be cancelled in the reverse. */
  readonly ordered: boolean;
  stopped?: boolean;
  /** A child was cancelled, so this task is ending and nothing may start until it has stopped. */
  ending?: boolean;
  openBlocks: number;
}

/** Builds the tasks of a plan, and notes every breach of the rules that they witness. */
export class Audit {
  readonly breaches: string[] = [];
  readonly live = new Set<Life>();
  /** The errors of leaves that nothing has caught or reported yet. */
  readonly thrown = new Set<unknown>();
  tick = 0;
  cancelled = false;
  /** Called from inside every hook and script. */
  onHook = (): void => {};

  check(holds: unknown, breach: string): void {
    if (!holds) this.breaches.push(breach);
  }

  build(plan: Plan, parent?: Life): TaskFor {
    const life: Life = { parent, children: [], ordered: plan.kind !== 'interrupt', openBlocks: 0 };
    const task = this.#make(plan, life);
    const start = (task as { start?: () => void }).start?.bind(task);
    return Object.assign(task, {
      start: () => {
        this.#started(life);
        start?.();
      },
      stop: (reason: StopReason) => this.#stopped(life, reason),
    });
  }

  #make(plan: Plan, life: Life): TaskFor {
    const build = (child: Plan): TaskFor => this.build(child, life);
    switch (plan.kind) {
      case 'race':
        return new Race(plan.plans.map(build));
      case 'parallel':
        return new Parallel(plan.plans.map(build));
      case 'sequence':
        return new Sequence(plan.plans.map(build));
      case 'repeat':
        return new Repeat(() => build(plan.plan), { times: plan.times });
      case 'interrupt':
        return new Interrupt(
          build(plan.plan),
          plan.entries.map(({ delay, when, run }) => ({
            when: () => build({ kind: 'sequence', plans: [{ kind: 'wait', time: delay }, when] }),
            run: () => build(run),
          })) as [],
        );
      case 'script':
      case 'rescue':
        return new Script(async (s) => {
          const values = [];
          for (const step of plan.plans) values.push(await this.#step(s, build(step), life, plan.kind === 'rescue'));
          return values;
        });
      default:
        return new Leaf(this, plan, life);
    }
  }

  async #step(s: ScriptContext, task: TaskFor, life: Life, rescue: boolean): Promise<unknown> {
    life.openBlocks++;
    try {
      return await s.start(task);
    } catch (error) {
      if (!rescue || isCancellation(error)) throw error;
      this.thrown.delete(error);
      return (error as Error).cause;
    } finally {
      life.openBlocks--;
      this.onHook();
    }
  }

  #started(life: Life): void {
    this.check(!this.live.has(life) && !life.stopped, 'started twice');
    this.check(!this.cancelled, 'started after the run was cancelled');
    this.check(![...this.live].some((other) => other.ending), 'started during cleanup');
    this.live.add(life);
    life.parent?.children.push(life);
    this.onHook();
  }

  #stopped(life: Life, reason: StopReason): void {
    const { parent } = life;
    this.check(this.live.delete(life), 'stopped without being alive');
    this.check(life.children.length === 0, 'stopped before its children');
    this.check(life.openBlocks === 0, 'stopped before its finally blocks');
    life.stopped = true;
    if (parent && reason === 'cancelled') {
      this.check(!parent.ordered || parent.children.at(-1) === life, 'cancelled before a later sibling');
      parent.ending = true;
    }
    parent?.children.splice(parent.children.indexOf(life), 1);
    this.onHook();
  }
}

class Leaf extends Task<number> {
  lived = 0;
  updatedIn = -1;
  suspended = false;

  constructor(
    private readonly audit: Audit,
    private readonly plan: Extract<Plan, { time: number }>,
    private readonly life: Life,
  ) {
    super();
  }

  get timed(): boolean {
    return this.plan.kind === 'wait' || this.plan.kind === 'throw';
  }

  protected start(): void {
    if (this.timed && this.plan.time === 0) this.end();
    else if (this.timed) this.setAlarm(this.plan.time * UNIT);
  }

  protected update(dt: number): void {
    const { audit } = this;
    audit.check(this.updatedIn !== audit.tick, 'updated twice in a tick');
    audit.check(dt > 0 && audit.live.has(this.life) && !this.suspended, 'updated out of place');
    audit.check(!audit.cancelled, 'updated after the run was cancelled');
    this.updatedIn = audit.tick;
    this.lived += dt / UNIT;
    audit.check(!this.timed || this.lived < this.plan.time + 1e-6, 'given more time than it lived');
    audit.onHook();
    if (!this.timed && this.lived > this.plan.time - 1e-6) this.end();
  }

  protected onAlarm(): void {
    this.audit.check(!this.suspended, 'rang while suspended');
    this.audit.onHook();
    this.end();
  }

  protected suspend(): void {
    this.audit.check(!this.suspended, 'suspended twice');
    this.suspended = true;
    this.audit.onHook();
  }

  protected resume(): void {
    this.audit.check(this.suspended, 'resumed without being suspended');
    this.suspended = false;
    this.audit.onHook();
  }

  end(): void {
    if (this.plan.kind === 'wait' || this.plan.kind === 'work') return this.complete(this.plan.time);
    const error = new Error('planned', { cause: this.plan.time });
    this.audit.thrown.add(error);
    throw error;
  }
}
