import { checkNotNegative, refuse, Task, type Agent } from '../../foundation.js';

/**
 * Tells the animator what the agent is doing, through `agent.pose` and a `poseChanged` event. Claims the pose. It ends
 * after the seconds given, with no result; without them it never does, so race it. Ended, cancelled or set aside, it
 * takes the pose back.
 *
 * @example
 * await s.start(new Pose('windup', 0.4));
 */
export class Pose extends Task<void, Agent> {
  static label = 'Pose';
  static savedFields: string[] = [];

  constructor(
    private readonly name: string,
    private readonly seconds = Infinity,
  ) {
    super();
    if (typeof name !== 'string') refuse('Pose: name', 'a string', name);
    checkNotNegative('Pose: seconds', seconds);
  }

  protected start(): void {
    this.agent.claimPose(this, this.name);
    if (this.seconds === 0) this.complete();
    else this.setAlarm(this.seconds);
  }

  protected onAlarm(): void {
    this.complete();
  }
}
