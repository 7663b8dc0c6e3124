import { CallSquad, LosePlayer, Race, type Distance, type Mode } from '../index.js';

/** What every preset takes. */
export interface PackOptions {
  /** How far it calls its squad to a target that it sees; 0 for not at all. Default `cells(12)`, and 0 for a swarmer. */
  readonly callRange: Distance;
}

/** A mode that keeps the agent's squad told of its target, beside whatever else it does. */
export function callPack({ callRange: range }: PackOptions): Mode {
  return {
    when: (me) => me.squad && me.seesPlayer && me.measure(range) > 0,
    run: () => new Race([new LosePlayer(1), new CallSquad({ range })]),
    alongside: true,
  };
}
