import { checkDistance, checkOptions, checkPoint, checkTask, Race, Script, tellAllies } from '../../foundation.js';
import type { Agent, Contact, Distance, TaskFor } from '../../foundation.js';
import { Pursue } from '../going/pursue.js';
import { Notice } from '../sensing/notice.js';
import { Do } from '../time/do.js';
import { Wait } from '../time/wait.js';

export interface TrackOptions {
  /** How far it passes the lead on; 0 for not at all. Default Infinity. */
  readonly callRange?: Distance;
  /** What it does before it sets off, such as raising an alarm. */
  readonly errand?: TaskFor<unknown, Agent>;
}

/** The seconds for which it looks on once it is there. A glimpse comes again sooner, and it should not have turned away. */
const SECOND_LOOK = 0.3;

/**
 * Passes a lead on to those of the agent's squad who are not yet searching or fighting, with a `call` event, and runs to
 * its place. Claims steering and aim. It ends there, or earlier if it has a newer lead on the way, and has no result.
 *
 * @example
 * await s.start(new Track(agent.takeLead(), { errand: new RaiseAlarm([bell]) }));
 */
export class Track extends Script<void, Agent> {
  static label = 'Track';

  constructor(lead: Contact, options: TrackOptions = {}) {
    checkPoint('Track: lead.position', lead?.position);
    checkOptions('Track', options, ['callRange', 'errand']);
    const { callRange: range = Infinity, errand } = options;
    checkDistance('Track: callRange', range);
    if (errand !== undefined) checkTask('Track: errand', errand);
    const filter = ({ alert }: Agent): boolean => alert === 'calm' || alert === 'suspicious';
    super(async (s) => {
      await s.start(
        new Do(() => s.agent.measure(range) > 0 && void tellAllies(s.agent, lead, { range, squad: true, filter })),
      );
      if (errand) await s.start(errand);
      const { winner } = await s.start(new Race({ newer: new Notice(), there: new Pursue(lead.position) }));
      if (winner === 'there') await s.start(new Race([new Notice(), new Wait(SECOND_LOOK)]));
    });
  }
}
