import { checkTask, Script, type Agent } from '../../foundation.js';
import { listChoices, type Choice } from './choice.js';
import { Decide, type Verdict } from './decide.js';

/** Which choice was taken, and its task's result. Checking `winner` narrows `value`. */
export type Chosen<Results> = { [Name in keyof Results]: { winner: Name; value: Results[Name] } }[keyof Results];

/**
 * Picks one of several tasks, by weight or by score, and runs it. While no choice is ready it waits, and asks again in
 * each tick. It ends with the task, and the result is the choice's name and the task's value. Cancelling it cancels
 * the task, whose cooldown runs on.
 *
 * @example
 * new Repeat(() => new Choose({
 *   slam: { weight: 3, cooldown: 5, when: (agent) => agent.seesPlayer, run: () => new Pose('slam', 1) },
 *   rest: { run: () => new Wait(1) },
 * }));
 */
export class Choose<Results, A extends Agent = Agent> extends Script<Chosen<Results>, A> {
  static label = 'Choose';
  /** @internal Why each choice was or was not taken. */
  readonly verdicts: readonly Verdict[];

  constructor(choices: { [Name in keyof Results]: Choice<Results[Name], A> } & Record<string, Choice<unknown, A>>) {
    const list = listChoices<A>(choices);
    const verdicts = list.map(([name]): Verdict => ({ name, standing: 'unweighed', figure: 0, taken: false }));
    super(async (s) => {
      const winner = await s.start(new Decide(list, verdicts));
      const chosen = list.findIndex(([name]) => name === winner);
      // A save's record may name a choice that the game has since dropped. The brain then starts again.
      if (chosen < 0) throw new Error(`Choose: there is no longer a choice called "${winner}"`);
      verdicts[chosen]!.taken = true;
      const task = list[chosen]![1].run(s.agent);
      checkTask(`Choose: what ${winner}.run returns`, task);
      return { winner, value: await s.start(task) } as Chosen<Results>;
    });
    this.verdicts = verdicts;
  }
}
