import { Notice } from './notice.js';

/**
 * Waits, at no cost, until the agent has a noise or a hit that is untaken, even one from before it started. The result
 * is that lead. It does not take it, so call `agent.takeLead()`, or the next `HearPlayer` ends at once.
 *
 * @example
 * await s.start(new HearPlayer());
 * await s.start(new FindPath(s.agent.takeLead()!.position));
 */
export class HearPlayer extends Notice {
  static label = 'HearPlayer';
  static savedFields: string[] = [];

  constructor() {
    super(['noise', 'hit']);
  }
}
