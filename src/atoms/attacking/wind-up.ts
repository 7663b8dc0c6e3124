import { checkNotNegative, checkOptions, refuse, Task, type Actor, type Agent } from '../../foundation.js';

/**
 * Warns of an attack, by holding a `pose` (default `'windup'`) for this many seconds on end. It begins again after it
 * has been set aside, and when the agent takes another target, so that whoever is attacked has seen all of it. Claims
 * the pose. It has no result.
 *
 * @example
 * await s.start(new Race([new WindUp(0.7), new AimAtPlayer()]));
 */
export class WindUp extends Task<void, Agent> {
  static label = 'WindUp';
  static savedFields = ['target'];
  private readonly pose: string;
  private target: Actor | undefined;

  constructor(
    private readonly seconds: number,
    options: { readonly pose?: string } = {},
  ) {
    super();
    checkNotNegative('WindUp: seconds', seconds);
    checkOptions('WindUp', options, ['pose']);
    const { pose = 'windup' } = options;
    this.pose = typeof pose === 'string' ? pose : refuse('WindUp: pose', 'a string', pose);
  }

  protected start(): void {
    this.target = this.agent.contact?.target;
    this.agent.claimPose(this, this.pose);
    this.setAlarm(this.seconds);
  }

  protected resume(): void {
    this.start();
  }

  protected onWake(): void {
    if (this.agent.seesPlayer && this.agent.contact!.target !== this.target) this.start();
  }

  protected onAlarm(): void {
    this.complete();
  }
}
