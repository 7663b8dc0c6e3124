import { checkTask, Interrupt, Race, Script, Task, type Agent, type TaskFor } from '../../foundation.js';

/**
 * Waits for one of the squad's attack tokens, and runs a task while it holds it. An agent with no squad need not wait.
 * It ends with the task, and the result is the task's. The token goes back however it stops. Suspended, it gives the
 * token up, and the task carries on only when it has one again.
 *
 * @example
 * await s.start(new HoldToken(new Race([new Wait(1.5), new AimAndShoot()])));
 */
export class HoldToken<Result, A extends Agent = Agent> extends Script<Result, A> {
  static label = 'HoldToken';

  constructor(task: TaskFor<Result, A>) {
    checkTask('HoldToken: task', task);
    super(async (s) => {
      const whileHeld = new Interrupt(task, [{ when: () => new TokenIs(false), run: () => new TokenIs(true) }]);
      const { value } = await s.start(new Race([new QueueForToken(), whileHeld]) as TaskFor<{ value: Result }, A>);
      return value;
    });
  }
}

class QueueForToken extends Task<never, Agent> {
  static label = 'QueueForToken';
  static savedFields: string[] = [];

  protected start(): void {
    this.agent.claimToken(this);
  }
}

class TokenIs extends Task<void, Agent> {
  static label = 'TokenIs';
  static savedFields: string[] = [];

  constructor(private readonly held: boolean) {
    super();
  }

  protected start(): void {
    this.onWake();
  }

  protected onWake(): void {
    if (this.agent.hasToken === this.held) this.complete();
  }
}
