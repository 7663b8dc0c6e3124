import { checkNotNegative, Race, Script, Sequence, type Agent } from '../../foundation.js';
import { AimAtPlayer } from '../aiming/aim-at-player.js';
import { Face } from '../aiming/face.js';
import { Wait } from '../time/wait.js';

/**
 * Stands and faces the agent's contact, or the corner round which it was heard, for this many seconds (default 0.8). At
 * full `caution` it takes half as long. Claims aim. It takes no lead, and has no result.
 *
 * @example
 * await s.start(new Race([new SpotPlayer(), new Hesitate()]));
 */
export class Hesitate extends Script<void, Agent> {
  static label = 'Hesitate';

  constructor(seconds = 0.8) {
    checkNotNegative('Hesitate: seconds', seconds);
    super(async (s) => {
      const corner = s.agent.contact?.heardFrom;
      const facing = corner ? new Sequence([new Face(corner), new Wait(Infinity)]) : new AimAtPlayer();
      await s.start(new Race({ over: new Wait(seconds * (1 - s.agent.caution / 2)), facing }));
    });
  }
}
