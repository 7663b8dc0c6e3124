import { checkTask, Interrupt, Task, type Agent, type Post, type TaskFor } from '../../foundation.js';
import { ReturnTo } from '../going/return-to.js';

/**
 * Runs a task that belongs to a place, such as a patrol. After it has been set aside, the agent walks back to where it
 * was and takes up its facing there, and only then does the task carry on. It ends with the task, and the result is the
 * task's.
 *
 * @example
 * new Modes({ ...others, patrol: { resume: true, run: () => new KeepPlace(new Patrol(route)) } });
 */
export class KeepPlace<Result, A extends Agent = Agent> extends Interrupt<Result, A, Post> {
  static label = 'KeepPlace';

  constructor(task: TaskFor<Result, A>) {
    checkTask('KeepPlace: task', task);
    super(task, [{ when: () => new MarkPlace(), run: (place) => new ReturnTo(place, { facing: place.facing }) }]);
  }
}

/** Ends when it is resumed. The result is where the agent was when it was set aside. */
class MarkPlace extends Task<Post, Agent> {
  static label = 'MarkPlace';
  static savedFields = ['place'];
  private place: Post | undefined;

  protected suspend(): void {
    const { x, y, facing } = this.agent;
    this.place ??= { x, y, facing };
  }

  protected resume(): void {
    this.setAlarm(0);
  }

  protected onAlarm(): void {
    this.suspend();
    this.complete(this.place!);
  }
}
