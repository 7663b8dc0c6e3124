import { checkNotNegative, guardOptions, checkPoint, Race, Script } from '../../foundation.js';
import type { Agent, Point, ScriptContext } from '../../foundation.js';
import { AimForward } from '../aiming/aim-forward.js';
import { Pose } from '../attacking/pose.js';
import { Notice } from '../sensing/notice.js';
import { Wait } from '../time/wait.js';
import { Flee } from './flee.js';
import { TakeCover } from './take-cover.js';

/**
 * Gets out of the way of shots from a place: it takes cover and stays there, in the pose `'hide'`, for `seconds`
 * (default 6). With no cover it flees for that long. Claims steering and aim. It takes the leads that it has on getting
 * to cover, and ends early if it is hit there. The result is whether it stayed out of harm's way to the end.
 *
 * @example
 * await s.start(new Hide(await s.start(new Outranged())));
 */
export class Hide extends Script<boolean, Agent> {
  static label = 'Hide';

  constructor(threat: Point, options: { readonly seconds?: number } = {}) {
    checkPoint('Hide: threat', threat);
    guardOptions('Hide', options, { seconds: checkNotNegative });
    const { seconds = 6 } = options;
    const from = { x: threat.x, y: threat.y };
    super(async (s: ScriptContext<Agent>) => {
      const { value: run } = await s.start(new Race([new TakeCover({ from }), new AimForward()]));
      if (!run.arrived) {
        await s.start(new Race([new Wait(seconds), new Flee({ from }), new AimForward()]));
        return true;
      }
      s.agent.takeLead();
      const { winner } = await s.start(new Race({ hit: new Notice(['hit']), hidden: new Pose('hide', seconds) }));
      return winner === 'hidden';
    });
  }
}
