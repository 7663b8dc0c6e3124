import type { TaskNode } from '../core/node.js';
import type { Tracer } from '../core/observers.js';
import type { Runner } from '../core/runner.js';

export type Change = keyof Tracer;
type Listener = (change: Change, node: TaskNode) => void;

/** A run has room for one tracer, and this shares it among any number of inspectors. */
class Tap implements Tracer {
  readonly listeners = new Set<Listener>();
  readonly started = this.#telling('started');
  readonly suspended = this.#telling('suspended');
  readonly resumed = this.#telling('resumed');
  readonly stopped = this.#telling('stopped');

  #telling(change: Change): (node: TaskNode) => void {
    return (node) => this.listeners.forEach((listener) => listener(change, node));
  }
}

/** Listens to a run, and to those that take its tracer over. Returns a function that leaves it as it was found. */
export function tap(current: () => Runner, listener: Listener): () => void {
  const runner = current();
  const shared = runner.tracer instanceof Tap ? runner.tracer : (runner.tracer = new Tap());
  shared.listeners.add(listener);
  return () => {
    shared.listeners.delete(listener);
    if (shared.listeners.size === 0 && current().tracer === shared) current().tracer = undefined;
  };
}
