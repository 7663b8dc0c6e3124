import { checkAmount, checkBoolean, checkCount, checkDistance, checkFinite, checkOneOf } from '../../index.js';
import { checkPositive, checkString, refuse, type Distance } from '../../index.js';
import { amountOf, copyDistance, copyFields, copyLength, copySignedLength, type Copier } from './checks.js';
import { checkBulletCount, checkRepeats, checkStepCount } from './limits.js';
import type { Amount, Blast, Bullet, Pattern, Step } from './types.js';

/** How many repeats may lie within each other in one pattern. */
export const DEEPEST_REPEAT = 8;
/** How many bullets may each be fired by the one before. Deeper than this, a definition must contain itself. */
const DEEPEST_BULLET = 32;
/** What makes no sense for a bullet that takes no time. */
const NEEDS_TIME = ['acceleration', 'curve', 'homing', 'gravity', 'steps'] as const;

/** How many bullets and repeats are round the part that is being checked. */
interface Depth {
  readonly bullets: number;
  readonly repeats: number;
}

/** What these functions have returned, which needs no second check. */
const checked = /* @__PURE__ */ new WeakSet<object>();

/**
 * Checks what a kind of bullet does, and returns it as frozen plain data for `weapon.bullet`, `bullets.fire` or a step.
 *
 * @example
 * const rocket = defineBullet({ name: 'rocket', homing: 2, blast: { radius: cells(2) } });
 */
export function defineBullet(bullet: Bullet): Bullet {
  return checkBullet('defineBullet', bullet);
}

/**
 * Checks some steps, and returns them as frozen plain data for `FirePattern`, or for a bullet's `steps` or `split`.
 *
 * @example
 * const spiral = definePattern([{ repeat: 60, steps: [{ fire: orb, angle: 0.4, from: 'last' }, { wait: 0.05 }] }]);
 */
export function definePattern(steps: Pattern): Pattern {
  return checkPattern('definePattern: steps', steps);
}

export function checkPattern(subject: string, steps: Pattern): Pattern {
  if (checked.has(steps) && Array.isArray(steps)) return steps;
  const copy = copySteps(subject, steps, { bullets: 0, repeats: 0 });
  checked.add(copy);
  return copy;
}

export function checkBullet(subject: string, bullet: Bullet, around = 0): Bullet {
  if (checked.has(bullet) && !Array.isArray(bullet)) return bullet;
  if (around > DEEPEST_BULLET)
    throw new RangeError(`${subject.split('.')[0]}: bullets are nested over ${DEEPEST_BULLET} deep; use fire: 'same'`);
  const pattern: Copier = (path, steps) => copySteps(path, steps, { bullets: around + 1, repeats: 0 });
  const limit = (path: string, distance: Distance): Distance => copyDistance(checkDistance(path, distance));
  const count: Copier = (path, value) => checkCount(path, value, 0);
  const copy = copyFields(subject, bullet, {
    name: checkString,
    radius: copyLength,
    lifetime: checkPositive,
    range: limit,
    instant: checkBoolean,
    pierce: count,
    bounces: count,
    hitsFriends: checkBoolean,
    throughWalls: checkBoolean,
    throughBodies: checkBoolean,
    acceleration: copyLength,
    topSpeed: limit,
    curve: checkFinite,
    homing: checkAmount,
    gravity: copySignedLength,
    blast: copyBlast,
    steps: pattern,
    split: pattern,
  } satisfies Record<keyof Bullet, Copier>);
  const slow = copy.instant && NEEDS_TIME.find((key) => key in copy);
  if (slow) throw new TypeError(`${subject}: an instant bullet takes no time, so it cannot have ${slow}; drop one`);
  checked.add(copy);
  return copy;
}

function copyBlast(subject: string, blast: Blast): Blast {
  const copy = copyFields(subject, blast, { radius: copyLength, damage: checkAmount });
  return 'radius' in copy ? copy : refuse(`${subject}.radius`, 'a distance, such as cells(2)', undefined);
}

function copySteps(subject: string, steps: Pattern, depth: Depth): Pattern {
  if (!Array.isArray(steps)) refuse(subject, 'an array of steps, such as [{ wait: 1 }]', steps);
  const copy = Array.from(steps, (step: Step, index) => copyStep(`${subject}[${index}]`, step, depth));
  return checkStepCount(subject, Object.freeze(copy));
}

function copyStep(subject: string, step: Step, depth: Depth): Step {
  const tables = fieldsOfSteps(depth);
  const verbs = Object.keys(tables);
  const verb = verbs.find((name) => Reflect.get(Object(step) as object, name) !== undefined);
  // A step such as { fire: undefined, speed: 5 } must not be taken for a change of speed.
  if (!verb || (verb !== 'fire' && 'fire' in step)) refuse(subject, `a step with one of ${verbs.join(', ')}`, step);
  if (verb === 'repeat' && depth.repeats === DEEPEST_REPEAT)
    throw new RangeError(`${subject}: repeats are nested over ${DEEPEST_REPEAT} deep; move some into a bullet's steps`);
  const copy = copyFields(subject, step, tables[verb]!);
  if ('repeat' in copy && !copy.steps) refuse(`${subject}.steps`, 'the steps to repeat', undefined);
  if ('repeat' in copy && copy.repeat === Infinity && !takesTime(copy.steps))
    throw new RangeError(`${subject} repeats for ever in one instant; add a step such as { wait: 0.1 }`);
  return copy;
}

/** The fields of each step, by the one that it is known by. */
function fieldsOfSteps({ bullets, repeats }: Depth): Record<string, Record<string, Copier>> {
  const size = amountOf(checkAmount);
  const angle = amountOf(checkFinite);
  const speed = amountOf(copySignedLength);
  const from: Copier = (path, origin) => checkOneOf<string>(path, origin, ['heading', 'target', 'last', 'world']);
  const speedFrom: Copier = (path, origin) => checkOneOf<string>(path, origin, ['zero', 'own', 'last']);
  const fire = (path: string, bullet: Bullet | 'same'): unknown => {
    if (bullet !== 'same') return checkBullet(path, bullet, bullets);
    return bullets > 0 ? bullet : refuse(path, "a bullet, as 'same' is only for steps written in defineBullet", bullet);
  };
  return {
    fire: { fire, angle, from, speed, speedFrom, damage: size, count: amountOf(checkBulletCount), arc: angle },
    wait: { wait: size },
    repeat: {
      repeat: (path, times) => (times === Infinity ? times : amountOf(checkRepeats)(path, times)),
      steps: (path, steps) => copySteps(path, steps, { bullets, repeats: repeats + 1 }),
    },
    turn: { turn: angle, from, seconds: size },
    speed: { speed, speedFrom, seconds: size },
    drift: { drift: (path, drift: object) => copyFields(path, drift, { x: speed, y: speed }), seconds: size },
    vanish: { vanish: (path, value) => checkOneOf<boolean>(path, value, [true]) },
  };
}

function takesTime(steps: Pattern): boolean {
  const canPass = (amount: Amount): boolean =>
    typeof amount === 'number'
      ? amount > 0
      : ('difficulty' in amount ? amount.difficulty : amount.random).some(canPass);
  return steps.some((step) => ('wait' in step ? canPass(step.wait) : 'repeat' in step && takesTime(step.steps)));
}
