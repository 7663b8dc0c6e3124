import { Task, type Agent } from '../../foundation.js';
import { checkScore, checkWeight, type Choice, type Choices } from './choice.js';

/** How one choice stood when it was last weighed: the seconds left of its cooldown, its weight or its score. */
export interface Verdict {
  readonly name: string;
  standing: 'unweighed' | 'cooling' | 'unmet' | 'weight' | 'score';
  figure: number;
  taken: boolean;
}

/**
 * The first step of a `Choose`: waits until a choice is ready, starts its cooldown, and gives its name. It is a task of
 * its own so that a save records the name, and never has to ask the game's conditions and scores again.
 */
export class Decide<A extends Agent> extends Task<string, A> {
  static label = 'Decide';
  static savedFields: string[] = [];

  /** @param verdicts One for each choice. It fills them in, for the inspector to show. */
  constructor(
    private readonly choices: Choices<A>,
    private readonly verdicts: readonly Verdict[],
  ) {
    super();
  }

  protected start(): void {
    this.onAlarm();
  }

  protected update(): void {
    this.#decide();
  }

  /** The alarm is for the instant at which a cooldown ends, so that a move comes round alike at any frame rate. */
  protected onAlarm(): void {
    if (this.#decide()) return;
    const cooling = this.verdicts.filter(({ standing }) => standing === 'cooling');
    this.setAlarm(Math.min(...cooling.map(({ figure }) => figure)));
  }

  #decide(): boolean {
    const { choices, verdicts } = this;
    choices.forEach(([, choice], index) => this.#weigh(choice, verdicts[index]!));
    const winner = highestScore(verdicts) ?? this.#draw();
    if (!winner) return false;
    const { cooldown } = choices[verdicts.indexOf(winner)]![1];
    if (cooldown) this.agent.setCooldown(winner.name, cooldown);
    winner.taken = true;
    this.complete(winner.name);
    return true;
  }

  #weigh({ when, weight = 1, score }: Choice<unknown, A>, verdict: Verdict): void {
    const { agent } = this;
    verdict.figure = agent.cooldown(verdict.name);
    if (verdict.figure > 0) verdict.standing = 'cooling';
    else if (when && !isMet(verdict.name, when(agent))) verdict.standing = 'unmet';
    else if (score === undefined) {
      verdict.standing = 'weight';
      verdict.figure = typeof weight === 'function' ? checkWeight(verdict.name, weight(agent)) : weight;
    } else {
      verdict.standing = 'score';
      verdict.figure = typeof score === 'function' ? checkScore(verdict.name, score(agent)) : score;
    }
  }

  #draw(): Verdict | undefined {
    const ready = this.verdicts.filter(({ standing, figure }) => standing === 'weight' && figure > 0);
    if (ready.length < 2) return ready[0];
    let left = this.random.next() * ready.reduce((total, { figure }) => total + figure, 0);
    return ready.find(({ figure }) => (left -= figure) < 0) ?? ready.at(-1);
  }
}

/** On a tie, the first listed. */
function highestScore(verdicts: readonly Verdict[]): Verdict | undefined {
  let best: Verdict | undefined;
  for (const verdict of verdicts)
    if (verdict.standing === 'score' && verdict.figure > (best?.figure ?? 0)) best = verdict;
  return best;
}

/** A promise or a task is truthy, so it would always pass. */
function isMet(name: string, answer: unknown): boolean {
  if (answer instanceof Promise || answer instanceof Task)
    throw new TypeError(`Choose: ${name}.when must answer at once, with true or false; it cannot wait for anything`);
  return Boolean(answer);
}
