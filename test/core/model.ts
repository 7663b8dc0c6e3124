/**
 * What the rules say a tree of tasks must do, worked out by arithmetic on whole units of time. It shares no code or
 * method with the scheduler: there is no tick loop, only each task's end as a function of its start.
 */
export type Plan =
  /** Completes or throws after that long. */
  | { kind: 'wait' | 'throw'; time: number }
  /** Completes or throws in the first update by which it has lived that long. */
  | { kind: 'work' | 'break'; time: number }
  /** A `rescue` is a script that catches the errors of its steps. */
  | { kind: 'race' | 'parallel' | 'sequence' | 'script' | 'rescue'; plans: Plan[] }
  | { kind: 'repeat'; plan: Plan; times: number }
  /** Each trigger waits for `delay`, which is never 0, and then follows `when`. */
  | { kind: 'interrupt'; plan: Plan; entries: { delay: number; when: Plan; run: Plan }[] };

export interface Ending {
  at: number;
  failed?: boolean;
  value?: unknown;
}

/** `edges` are the instants at which ticks end. Under an interrupt there may be no `work` or `break`. */
export function endOf(plan: Plan, from: number, edges: readonly number[]): Ending {
  switch (plan.kind) {
    case 'wait':
    case 'throw':
      return { at: from + plan.time, failed: plan.kind === 'throw', value: plan.time };
    case 'work':
    case 'break': {
      const at = edges.find((edge) => edge > from && edge >= from + plan.time) ?? Infinity;
      return { at, failed: plan.kind === 'break', value: plan.time };
    }
    case 'race': {
      const ends = plan.plans.map((racer) => endOf(racer, from, edges));
      const first = earliest(ends)!;
      return first.failed ? first : { at: first.at, value: { winner: ends.indexOf(first), value: first.value } };
    }
    case 'parallel': {
      const ends = plan.plans.map((part) => endOf(part, from, edges));
      const all = { at: Math.max(...ends.map((end) => end.at)), value: ends.map((end) => end.value) };
      return earliest(ends.filter((end) => end.failed)) ?? all;
    }
    case 'interrupt': {
      const end = interrupted(plan, edges.at(-1)!);
      return { ...end, at: from + end.at };
    }
    default: {
      const values = [];
      let at = from;
      for (const step of plan.kind === 'repeat' ? Array<Plan>(plan.times).fill(plan.plan) : plan.plans) {
        const end = endOf(step, at, edges);
        if (end.failed && plan.kind !== 'rescue') return end;
        values.push(end.value);
        at = end.at;
      }
      return { at, value: plan.kind === 'repeat' ? undefined : plan.kind === 'sequence' ? values.at(-1) : values };
    }
  }
}

function earliest(ends: Ending[]): Ending | undefined {
  return ends.find((end) => ends.every((other) => end.at <= other.at));
}

/** Counts down the time that each part has left. Nothing below the highest reaction in progress counts down. */
function interrupted({ plan, entries }: Extract<Plan, { kind: 'interrupt' }>, horizon: number): Ending {
  const trigger = (rank: number): Ending => endOf(entries[rank]!.when, entries[rank]!.delay, [horizon]);
  const parts = [...entries.map((_, rank) => trigger(rank)), endOf(plan, 0, [horizon])];
  const reacting = parts.map(() => false);
  for (let now = 0; now <= horizon;) {
    const live = reacting.includes(true) ? parts.slice(0, reacting.indexOf(true) + 1) : parts;
    const next = earliest(live)!;
    const [rank, passed] = [parts.indexOf(next), next.at];
    now += passed;
    if (next.failed || rank === entries.length) return { ...next, at: now };
    for (const part of live) part.at -= passed;
    reacting[rank] = !reacting[rank];
    parts[rank] = reacting[rank] ? endOf(entries[rank]!.run, 0, [horizon]) : trigger(rank);
  }
  return { at: Infinity };
}
