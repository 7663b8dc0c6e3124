import { angleTo, distance, turnBetween } from '../../../terrain/point.js';
import type { Actor } from '../../../world/actors/actor.js';
import { inSeconds, type Sign } from './rule.js';

/** @internal An attack belongs to a wind-up that ended at most so many seconds before. */
export const FOLLOW_THROUGH = 1.25;

const cutsItShort: Sign = (enemy, { world, scene, cast }, { windUps }) => {
  const { agent, frames } = enemy;
  // A pose is seen only as a tick ends, so it may have been held for up to two more.
  const slack = 2 / scene.hz + 0.05;
  let warning: { pose: string; since: number; until: number; target: Actor | undefined; turnedAt: number } | undefined;
  let former: Actor | undefined;
  let hastedAt = -1;

  return () => {
    const { time } = world;
    const { pose, attacked } = frames.at(-1)!;
    const target = agent.contact?.target;
    const shown = warning;
    if (
      attacked ||
      (warning && time - warning.until > FOLLOW_THROUGH) ||
      pose === 'stunned' ||
      agent.influence.isHelpless
    )
      warning = undefined;
    if (cast.windUps.includes(pose!)) {
      if (!warning || frames.at(-2)?.pose !== pose)
        warning = { pose: pose!, since: time, until: time, target, turnedAt: time };
      if (warning.target !== target) [former, warning.target, warning.turnedAt] = [warning.target, target, time];
      warning.until = time;
    }
    if (agent.influence.pace > 1) hastedAt = time;
    const usual = shown && shown.since > hastedAt && windUps.get(shown.pose);
    if (!attacked || !usual) return undefined;
    const held = shown.until - shown.since;
    if (held < usual - slack) return `attacked after ${inSeconds(held)} of a wind-up that takes ${inSeconds(usual)}`;

    const angles = enemy.events.flatMap((event) => (event.type === 'shot' ? [event.angle] : []));
    const isAt = (one: Actor | undefined): boolean =>
      !!one && angles.some((angle) => Math.abs(turnBetween(angle, angleTo(agent, one))) < 0.5);
    const toNew = shown.until - shown.turnedAt;
    const hasSwung = toNew < usual - slack && isAt(shown.target) && !isAt(former);
    return hasSwung && `turned on ${shown.target!.id} in a wind-up, and fired after ${inSeconds(toNew)} of it`;
  };
};

const worksFromAfar: Sign = (enemy, { world }) => {
  const { agent } = enemy;
  return () => {
    const alarm = enemy.events.find((event) => event.type === 'alarmRaised');
    const cells = alarm ? (distance(agent, alarm) - agent.radius) / world.unit : 0;
    return cells > 2.5 && `raised an alarm from ${cells.toFixed(1)} cells away`;
  };
};

/** @internal */
export const warnsFirst = [cutsItShort, worksFromAfar];
