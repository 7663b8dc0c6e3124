import { distance, Task } from '../../foundation.js';
import type { Agent, Contact, Distance } from '../../foundation.js';
import { checkDistance, checkOptions } from '../../validators.js';

/** In seconds: before its first call, between calls, and how old a sighting may be and still be worth one. */
const MOMENT = 0.4;
const INTERVAL = 1.5;
const FRESH = 1;
/** An ally needs telling if what it knows is this many seconds old, or this many cells out. */
const STALE = 5;
const WRONG = 3;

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
    checkOptions('CallSquad', options, ['range']);
    this.range = checkDistance('CallSquad: range', options.range ?? { cells: 12 });
  }

  protected start(): void {
    if (this.agent.squad && this.agent.measure(this.range) > 0) this.setAlarm(MOMENT);
  }

  protected onAlarm(): void {
    const { agent } = this;
    const { contact, squad, world } = agent;
    this.setAlarm(INTERVAL);
    if (!squad || contact?.via !== 'sight' || world.time - contact.time > FRESH) return;
    const allies = squad.members.filter((other) => this.needsTelling(other, contact));
    if (allies.length > 0) agent.emit('call', { allies });
    for (const ally of allies) ally.tell(contact.position, contact.target);
  }

  private needsTelling(other: Agent, news: Contact): boolean {
    const { agent } = this;
    const { world } = agent;
    if (other === agent || other.seesPlayer || world.hostile(agent, other)) return false;
    if (distance(agent, other) > agent.measure(this.range)) return false;
    const known = other.contact;
    return !known || news.time - known.time > STALE || distance(known.position, news.position) > WRONG * world.unit;
  }
}
