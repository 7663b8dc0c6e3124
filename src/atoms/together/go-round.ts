import { checkPoint, distance, Race, refuse, Script, Sequence } from '../../foundation.js';
import type { Agent, Contact, Flank, ScriptContext } from '../../foundation.js';
import { AimAtPlayer } from '../aiming/aim-at-player.js';
import { FindPath } from '../going/find-path.js';
import { InRange } from '../sensing/in-range.js';
import { Notice } from '../sensing/notice.js';
import { Until } from '../time/until.js';

/**
 * Takes the way that `FindFlank` gave, and keeps to it although it may glimpse the target or hear the fight. Claims
 * steering and aim. It ends once it is through the gap, or earlier if it meets the target, is hit by one that it can
 * shoot, or learns that the target has gone. It takes the agent's leads, and leaves one to go on by. It has no result.
 *
 * @example
 * await s.start(new GoRound(await s.start(new FindFlank())));
 */
export class GoRound extends Script<void, Agent> {
  static label = 'GoRound';

  constructor(flank: Flank) {
    if (!Array.isArray(flank?.stops)) refuse('GoRound: flank', 'the result of FindFlank', flank);
    checkPoint('GoRound: flank.place', flank.place);
    super((s) => goRound(s, flank));
  }
}

async function goRound(s: ScriptContext<Agent>, { place, stops }: Flank): Promise<void> {
  // In cells: a target this near stops it, and so does news of one this far from where it was.
  const FACE_TO_FACE = 3;
  const GONE = 6;
  const { agent } = s;
  const news = (): Contact | undefined => (agent.contact?.via === 'noise' ? undefined : agent.contact);
  agent.takeLead();
  await s.start(
    new Race({
      through: new Sequence(stops.map((stop) => new FindPath(stop, { within: { cells: 0.5 } }))),
      met: new InRange({ cells: FACE_TO_FACE }),
      attacked: new Sequence([new Notice(['hit']), new InRange()]),
      gone: new Until(() => !!news()?.target && distance(news()!.position, place) > GONE * agent.world.unit),
      aiming: new AimAtPlayer(),
    }),
  );
  if (!agent.seesPlayer) agent.tell(news()?.position ?? place, news()?.target);
}
