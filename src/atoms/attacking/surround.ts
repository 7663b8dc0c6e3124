import { angleTo, distance, pointAt, Race, Repeat, reserve, Script, Sequence, spotAt, Task } from '../../foundation.js';
import type { Agent, Distance, TaskFor } from '../../foundation.js';
import { checkBounded, checkOptions, checkTask } from '../../foundation.js';
import { AimAtPlayer } from '../aiming/aim-at-player.js';
import { Chase } from '../footwork/chase.js';
import { Reposition } from '../footwork/reposition.js';
import { gapTo, mayGoStraight } from '../going/room.js';
import { isInRange } from '../sensing/is-in-range.js';
import { Until } from '../time/until.js';
import { Circle, fitsRun } from './circle.js';
import { goToBackOfLine, jumpsLine } from './line-up.js';
import { obstacleTo } from './marksmanship.js';

/** As multiples of the ring's radius: how near it comes before it circles or attacks, and how far it may then stray. */
const NEAR = 1.25;
const FAR = 1.75;
/** The same for a body with gravity, which may be at the back of a line. */
const END_OF_LINE = 3.5;
/** It backs off to this share of the radius for a run-up, unless it has tried to for this many seconds. */
const RUN_UP = 0.8;
const BACKING_OFF = 1.2;
/** The seconds for which it keeps its place in the queue without a way in. */
const PATIENCE = 1;
/** The seconds for which one in a line leaves the turn to those who have waited longer, and may not be able to take it. */
const GIVING_WAY = 2.5;

/**
 * The footwork of a melee: closes in, and circles the agent's contact at a `distance` (default `cells(3)`), spread out
 * from its allies, or with gravity in a line. When its turn has come and it has a straight run at the target, it runs
 * the attack. A squad's turns go by its tokens; agents with no squad attack one at a time. Claims steering and aim
 * until then. It ends with the attack, and the result is the attack's, or undefined if it lost its way in while it
 * waited.
 *
 * @example
 * await s.start(new Race([new LosePlayer(2), new Surround(new Script(lunge))]));
 */
export class Surround<Result, A extends Agent = Agent> extends Script<Result | undefined, A> {
  static label = 'Surround';

  constructor(attack: TaskFor<Result, A>, options: { readonly distance?: Distance } = {}) {
    checkTask('Surround: attack', attack);
    checkOptions('Surround', options, ['distance']);
    const ring = checkBounded('Surround: distance', options.distance ?? { cells: 3 });
    super(async (s) => {
      const radius = s.agent.measure(ring);
      const far = (s.agent.terrain.footholds ? END_OF_LINE : FAR) * radius;
      const footwork = new Repeat(() => closeInAndCircle(radius, far));
      const turn = await s.start(new Race([new AwaitTurn(this, radius), footwork, new AimAtPlayer()]));
      if (!turn.value) return undefined;
      if (s.agent.terrain.footholds) goToBackOfLine(s.agent);
      const { value } = await s.start(new Race([new HoldTurn(), attack]) as TaskFor<{ value: Result }, A>);
      return value;
    });
  }
}

function closeInAndCircle(radius: number, far: number): TaskFor<unknown, Agent> {
  return new Sequence([
    new Race([new Until((agent: Agent) => hasStraightRun(agent, NEAR * radius)), new Chase()]),
    new Race([new Until((agent: Agent) => !hasStraightRun(agent, far)), new Circle(radius)]),
    new Race([
      new Until((agent: Agent) => !isInRange(agent, far) || !isBehindFriend(agent)),
      new Reposition({ distance: radius }),
    ]),
  ]);
}

/** Nobody is between it and a target that it touches, or all in a pile would wait for each other. */
function isBehindFriend(agent: Agent): boolean {
  const { position, target } = agent.contact!;
  const touches = distance(agent, position) < agent.radius + (target?.radius ?? 0);
  return !touches && obstacleTo(agent, position) === 'friend';
}

function hasStraightRun(agent: Agent, range: number): boolean {
  if (!isInRange(agent, range)) return false;
  const { position, target } = agent.contact!;
  const gap = gapTo(agent, agent, { radius: target!.radius, ...position });
  const end = pointAt(agent, angleTo(agent, position), gap);
  if (gap <= 0) return true;
  // There is no cheap way to one who stands on costly ground. For any other, it does not wait its turn on such ground.
  return spotAt(agent, end).cost > 1 ? fitsRun(agent, agent) : mayGoStraight(agent, end) && spotAt(agent).cost <= 1;
}

/** Queues once it has a way in. Ends with true when it may attack, and with false if it has lost that way for a while. */
class AwaitTurn extends Task<boolean, Agent> {
  static label = 'AwaitTurn';
  static savedFields = ['lastOpening', 'waited'];
  /** On the task's own clock, which is `waited`. */
  private lastOpening: number | undefined;
  private waited = 0;

  /** @param holder The task that keeps the token, since this one ends before the attack. */
  constructor(
    private readonly holder: TaskFor<unknown, never>,
    private readonly radius: number,
  ) {
    super();
  }

  protected start(): void {
    // Allies with no squad have no queue, so whoever looks first goes next. The dice make that fair.
    const seconds = this.random.between(0.05, 0.25);
    this.waited += seconds;
    this.setAlarm(seconds);
  }

  protected onAlarm(): void {
    const { agent, waited } = this;
    if (this.#hasOpening()) {
      this.lastOpening = waited;
      agent.claimToken(this.holder);
      if (agent.squad ? agent.hasToken : reserve(agent, turnOf(agent), { seconds: 0 })) return this.complete(true);
    }
    if (waited - (this.lastOpening ?? waited) > PATIENCE) this.complete(false);
    else this.start();
  }

  #hasOpening(): boolean {
    const { agent, radius } = this;
    if (!hasStraightRun(agent, NEAR * radius)) return false;
    if (agent.terrain.footholds && this.waited < GIVING_WAY && jumpsLine(agent, radius)) return false;
    const hasRunUp = distance(agent, agent.contact!.position) >= RUN_UP * radius || this.waited >= BACKING_OFF;
    return hasRunUp && !isBehindFriend(agent);
  }
}

/** The name of the turn to attack an agent's target, by which those with no squad go. */
function turnOf({ team, contact }: Agent): string {
  return `${team}: attacking ${contact?.target?.id}`;
}

class HoldTurn extends Task<never, Agent> {
  static label = 'HoldTurn';
  static savedFields: string[] = [];

  protected start(): void {
    reserve(this.agent, turnOf(this.agent), { task: this });
  }

  /** In a save of version 2 it has an alarm set, and no booking. */
  protected onAlarm(): void {
    this.start();
  }
}
