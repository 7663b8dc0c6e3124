import { checkBoolean, checkDistance, guardOptions, FindFlank, FindPath, FindSafeGround } from '../index.js';
import {
  distance,
  Notice,
  postOf,
  setPost,
  GoRound,
  Hide,
  InRange,
  isInRange,
  Outranged,
  Parallel,
  Pursue,
  Race,
  Repeat,
  Script,
  SpotPlayer,
  Until,
  Wait,
} from '../index.js';
import type { Agent, Condition, Contact, Distance, Flank, Mode, Point, ScriptContext, TaskFor } from '../index.js';

export interface GoodSenseOptions {
  /** How near it has to get to hit back. Default: its weapon's range. */
  readonly range?: Distance;
  /** Whether, or when, its squad may send it round by another way in. Default true: whenever it searches or fights. */
  readonly flank?: boolean | Condition;
}

/** The habits, in their order of priority. */
export interface GoodSense {
  readonly standDown: Mode;
  readonly stepOff: Mode<Point>;
  readonly hide: Mode<Point>;
  readonly leash: Mode<void>;
  readonly flank: Mode<Flank>;
  readonly turn: Mode<void>;
}

/** In seconds: how long it leaves a hit to the brain's own modes, and how old a hit it still answers. */
const MOMENT = 0.1;
const FRESH = 3;

/**
 * The habits that every preset has, as modes to put at the top of a table. The agent steps off costly ground, hides
 * from fire that it cannot answer, goes home when it is drawn beyond its leash, flanks when its squad sends it, and
 * goes for an attacker whom it does not see.
 *
 * @example
 * new Modes({ ...goodSense(), attack, wander });
 */
export function goodSense(options: GoodSenseOptions = {}): GoodSense {
  guardOptions('goodSense', options, { range: checkDistance, flank: null });
  const { range, flank = true } = options;
  const mayFlank = typeof flank === 'function' ? flank : checkBoolean('goodSense: flank', flank) && isRoused;
  return {
    standDown,
    stepOff,
    hide: {
      when: (me) => (me.alert !== 'calm' || me.leads.some(({ via }) => via === 'hit')) && canMove(me) && !isRooted(me),
      on: () => new Outranged({ range }),
      alert: (me) => (me.alert === 'combat' ? 'combat' : 'searching'),
      run: (_, place) => new Script((s) => keepDown(s, place, range), { name: 'keepDown' }),
    },
    leash,
    flank: {
      when: (me, mode) => mayFlank && me.squad && mayFlank(me, mode) && canMove(me),
      on: () => new FindFlank(),
      run: (_, way) => new GoRound(way),
    },
    turn,
  };
}

/** To be told where a friend is may be an order to go there, unless it has only just become one. */
const standDown: Mode = {
  when: (me) =>
    me.alert !== 'calm' &&
    me.contact?.target &&
    !me.world.hostile(me, me.contact.target) &&
    (me.contact.via !== 'call' || me.cooldown('changedSides')),
  alert: 'calm',
  run: (me) => (me.takeLead(), new Wait(MOMENT)),
};

const stepOff: Mode<Point> = {
  when: (me) => me.terrain.costOfWalk && canMove(me),
  on: () => new FindSafeGround(),
  run(me, spot) {
    // The cheapest way may lead through a target that is close by.
    const direct = isInRange(me, { cells: 3 });
    // The latest claim to steer counts, so it sets off again and again. The modes that run beside it make claims too.
    const stride = (): TaskFor<{ value: unknown }, Agent> =>
      new Race([new FindPath(spot, { within: 0, direct }), new Wait(2 * MOMENT)]);
    return new Race([new Until(isRooted), new Wait(FRESH), new Repeat(stride, { until: ({ value }) => !!value })]);
  },
  alongside: true,
};

const leash: Mode<void> = {
  // Its post is where it first has a leash.
  when: (me) => me.stats.leash < Infinity && canMove(me) && postOf(me),
  on: () => new Until(hasStrayed),
  alert: 'calm',
  run: () => new Script(goHome, { name: 'goHome' }),
};

/**
 * A hit stretches its leash, so that nobody can shoot it for free from just beyond. It goes wherever it has to for a
 * target that it would not leave alone once home, and so cannot go to and fro.
 */
function hasStrayed(me: Agent): boolean {
  const { leash, weapon } = me.stats;
  const post = postOf(me);
  const isNeeded = isRoused(me) && me.contact && distance(me.contact.position, post) <= Math.max(leash, weapon.range);
  const isHeld = isNeeded || isRooted(me) || me.cooldown('cutOff') || me.effects.some(({ focusesOn }) => focusesOn);
  return distance(me, post) > leash * (me.cooldown('provoked') ? 2 : 1) && !isHeld;
}

/** A hit turns it round, unless it has been drawn as far as a hit can draw it. */
async function goHome(s: ScriptContext<Agent>): Promise<void> {
  const { agent } = s;
  agent.takeLead();
  const hit = new Notice(agent.cooldown('provoked') ? [] : ['hit']);
  const { winner, value } = await s.start(new Race({ hit, home: new Pursue(postOf(agent)) }));
  if (winner === 'hit') return;
  agent.forget();
  if (value.reason === 'unreachable') setPost(agent, agent);
  // Whatever is in its way may move, and until then it has to be free to fight.
  if (value.reason === 'stuck') agent.setCooldown('cutOff', FRESH);
  await s.start(new Wait(MOMENT));
}

const turn: Mode<void> = {
  when: (me) => !me.seesPlayer && me.alert !== 'combat',
  lead: (lead, me) => lead.via === 'hit' && me.world.time - lead.time < FRESH,
  on: () => new Wait(MOMENT),
  alert: 'searching',
  run: (me) => new Race({ seen: new SpotPlayer(), there: goTo(me.contact!) }),
};

/** Runs to a lead, and takes a moment over it. */
export function goTo({ position }: Contact): TaskFor<unknown, Agent> {
  // The least seconds that it spends on a lead, so that one near by does not make its alert flicker.
  const SECOND_LOOK = 1;
  return new Parallel([new Pursue(position), new Wait(SECOND_LOOK)]);
}

const isRoused = ({ alert }: Agent): boolean => alert === 'searching' || alert === 'combat';
/** A player counts on an enemy to stay where it is in these poses. */
const isRooted = ({ pose }: Agent): boolean =>
  ['windup', 'dash', 'leap', 'recover', 'stunned', 'raisingAlarm'].includes(pose!);
const canMove = ({ dormant, stats }: Agent): boolean => !dormant && stats.runSpeed > 0;

async function keepDown(s: ScriptContext<Agent>, place: Point, range: Distance | undefined): Promise<void> {
  s.agent.takeLead();
  const { value: isOver } = await s.start(new Race({ hiding: new Hide(place), inReach: new InRange(range) }));
  // Its leads would only send it back out.
  if (isOver) s.agent.takeLead();
}
