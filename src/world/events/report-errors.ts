import type { Observable, Observer, Operator } from 'rxjs';
import { Subscriber } from './rx.js';

/** What is going on in the pipes that a game has made from one world's events. The world's clock goes by it. */
export interface Pipes {
  /** Whether an event is passing through operators. It is false while the subscriber at a pipe's end has it. */
  flowing: boolean;
  /** Whether subscribers are being given only completions and errors. */
  dropsValues: boolean;
}

/** Calls the game's code with `pipes.flowing` set as given, and reports what it throws. */
export function callInPipes(
  pipes: Pipes,
  flowing: boolean,
  code: () => unknown,
  report: (error: unknown) => void,
): void {
  const before = pipes.flowing;
  pipes.flowing = flowing;
  try {
    code();
  } catch (error) {
    report(error);
  }
  pipes.flowing = before;
}

/**
 * Makes an observable, and all that is piped from it, report an error in a subscriber. Left alone, RxJS throws such an
 * error again from a timer, which ends a Node process.
 *
 * This is the one place that rests on something internal to RxJS. Its only public hook, `config.onUnhandledError`, is
 * global: it would take over the game's own streams too, and could not tell one world from another. Wrapping
 * `subscribe` alone is not enough either, because `pipe` returns a new observable. In RxJS 7 every operator makes that
 * observable by calling `lift` on its source, so wrapping `lift` carries the guard down the pipe. RxJS 8 has no `lift`,
 * so this file has to change before the package can accept it.
 */
export function reportErrors<T>(source: Observable<T>, pipes: Pipes, report: (error: unknown) => void): Observable<T> {
  const subscribe = source.subscribe.bind(source);
  const lift = source.lift.bind(source);
  const attempt = (handler: () => unknown): void => callInPipes(pipes, false, handler, report);
  return Object.assign(source, {
    lift: <R>(operator?: Operator<T, R>): Observable<R> => reportErrors(lift(operator), pipes, report),
    subscribe(first?: Partial<Observer<T>> | Observer<T>['next'], error?: Observer<T>['error'], complete?: () => void) {
      if (first instanceof Subscriber) return subscribe(first);
      const observer = typeof first === 'function' || !first ? { next: first, error, complete } : first;
      return subscribe({
        next: (value) => attempt(() => pipes.dropsValues || observer.next?.(value)),
        error: (error: unknown) => attempt(() => (observer.error ? observer.error(error) : report(error))),
        complete: () => attempt(() => observer.complete?.()),
      });
    },
  });
}
