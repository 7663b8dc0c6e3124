import { AimAndShoot, cells, distance, Do, FindSpot, Pose, Race, Script, Sequence, Teleport, Wait } from 'baddies';
import type { Agent, Clue, EnemyType, ScriptContext, Spot } from 'baddies';
import { rusher, shooter } from 'baddies/presets';

const leaveBones = (me: Agent): Clue => me.world.addClue(me, { kind: 'bones' });
const findBones = (me: Agent): Clue | undefined =>
  me.world.clues.find((clue) => clue.kind === 'bones' && distance(me, clue) < me.measure(cells(8)));

function raise(me: Agent): void {
  const bones = findBones(me);
  if (bones) me.world.spawn({ x: bones.x, y: bones.y }, skeleton, { place: 'nearest', note: 'skeleton' });
  bones?.remove();
}

/** It shoots for a while, raises a fallen skeleton, and teleports away from a target that has come close. */
async function cast(s: ScriptContext<Agent>): Promise<void> {
  await s.start(new Race([new Wait(2), new AimAndShoot()]));
  if (await s.start(new Do(findBones))) await s.start(new Sequence([new Pose('raise', 1), new Do(raise)]));
  const foe = s.agent.contact!.position;
  const close = s.agent.measure(cells(3));
  if (distance(s.agent, foe) > close) return;
  const isSafe = (spot: Spot): boolean => distance(spot, foe) > 2 * close && spot.lineOfFire(foe) === 'clear';
  const spot = await s.start(new FindSpot({ range: cells(10), reachable: false, filter: isSafe }));
  if (spot) await s.start(new Teleport(spot));
}

export const skeleton: EnemyType = rusher({ dying: () => new Do(leaveBones) });
export const necromancer: EnemyType = shooter({ weapon: { magazine: Infinity }, attack: () => new Script(cast) });
