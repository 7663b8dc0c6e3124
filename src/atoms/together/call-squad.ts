import { checkDistance, guardOptions, distance, Task } from '../../foundation.js';
import type { Agent, Contact, Distance } from '../../foundation.js';

/** In seconds: before its first call, between calls, and how old a sighting may be and still be worth one. */
const MOMENT = 0.4;
const INTERVAL = 1.5;
const FRESH = 1;

/**
 * Keeps the agent's squad told of the target that it sees: after a moment, and again whenever someone's news is out of
 * date, it leaves a lead with those within `range` (default `cells(12)`; 0 tells nobody), through walls too, and sends
 * a `call` event. It never ends, so race it.
 *
 * @example
 * await s.start(new Race([new LosePlayer(1), new CallSquad(), new AimAndShoot()]));
 */
export class CallSquad extends Task<never, Agent> {
  static label = 'CallSquad';
  static savedFields: string[] = [];
  private readonly range: Distance;

  constructor(options: { readonly range?: Distance } = {}) {
    super();
    guardOptions('CallSquad', options, { range: checkDistance });
    this.range = options.range ?? { cells: 12 };
  }

  protected start(): void {
    if (this.agent.squad && this.agent.measure(this.range) > 0) this.setAlarm(MOMENT);
  }

  protected onAlarm(): void {
    const { agent } = this;
    const { contact, world, squad } = agent;
    this.setAlarm(INTERVAL);
    if (!squad || contact?.via !== 'sight' || world.time - contact.time > FRESH) return;
    // This is `tellAllies` for a squad. Every gunman calls, and so would bring that and its checks into a game's bundle.
    const range = agent.measure(this.range);
    const allies = squad.members
      .filter(
        (ally) =>
          distance(agent, ally) <= range &&
          ally !== agent &&
          ally.visibility > 0 &&
          needsTelling(ally, contact) &&
          !world.hostile(agent, ally),
      )
      .sort((a, b) => distance(agent, a) - distance(agent, b));
    if (allies.length > 0) agent.emit('call', { allies });
    for (const ally of allies) ally.tell(contact.position, contact.target, contact.cause);
  }
}

function needsTelling({ seesPlayer, contact: known, world }: Agent, news: Contact): boolean {
  // An ally needs telling if what it knows is this many seconds old, or this many cells out.
  const STALE = 5;
  const WRONG = 3;
  if (seesPlayer) return false;
  if (!known || news.time - known.time > STALE) return true;
  // Two callers with a target each would have it running to and fro.
  if (known.target && known.target !== news.target) return known.target.removed;
  return distance(known.position, news.position) > WRONG * world.unit;
}
