import { checkDistance, checkOptions, checkPoint, Task, tellAllies } from '../../foundation.js';
import type { Agent, Contact, Distance } from '../../foundation.js';

export interface CallAlliesOptions {
  /** How far the call carries, through walls too. Default `cells(10)`. */
  readonly range?: Distance;
  /** What to tell them. Default: the agent's contact. */
  readonly about?: Contact;
}

/**
 * Leaves a lead with every agent of its team in range, and sends a `call` event. It ends at once. The result is those
 * who were told, nearest first: nobody, if it knows of nothing to tell.
 *
 * @example
 * const told = await s.start(new CallAllies({ range: cells(6) }));
 */
export class CallAllies extends Task<readonly Agent[], Agent> {
  static label = 'CallAllies';
  static savedFields = ['about'];
  private readonly range: Distance;
  private readonly about: Contact | undefined;

  constructor(options: CallAlliesOptions = {}) {
    super();
    checkOptions('CallAllies', options, ['range', 'about']);
    if (options.about !== undefined) checkPoint('CallAllies: about.position', options.about.position);
    this.range = checkDistance('CallAllies: range', options.range ?? { cells: 10 });
    this.about = options.about;
  }

  protected start(): void {
    const { agent, range, about = agent.contact } = this;
    this.complete(about ? tellAllies(agent, { position: about.position, target: about.target }, { range }) : []);
  }
}
