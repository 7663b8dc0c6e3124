import { AimAndShoot, cells, Choose, distance, Do, FindSpot, isInRange, Pose, Race, Reload, Script } from 'baddies';
import { Sequence, Teleport, Wait, type Agent, type Clue, type EnemyType, type ScriptContext } from 'baddies';
import { rusher, shooter } from 'baddies/presets';

export const skeleton: EnemyType = rusher({
  dying: () => new Do((me: Agent) => me.world.addClue(me, { kind: 'bones' })),
});
const bonesNear = (me: Agent): Clue | undefined =>
  me.world.clues.find((clue) => clue.kind === 'bones' && distance(me, clue) < me.measure(cells(8)));

function raise(me: Agent, bones = bonesNear(me)): void {
  if (bones) me.world.spawn({ x: bones.x, y: bones.y }, skeleton, { place: 'nearest', note: 'skeleton' });
  bones?.remove();
}

async function blink(s: ScriptContext<Agent>): Promise<void> {
  const { position } = s.agent.contact!;
  const spot = await s.start(
    new FindSpot({
      around: position,
      range: cells(7),
      reachable: false,
      filter: (spot) => spot.lineOfFire(position) === 'clear',
      score: (spot) => distance(spot, position),
    }),
  );
  if (spot) await s.start(new Teleport(spot));
}

export const necromancer: EnemyType = shooter({
  attack: () =>
    new Choose({
      blink: { score: 2, cooldown: 5, when: (me) => isInRange(me, cells(2.5)), run: () => new Script(blink) },
      raise: {
        score: 1,
        cooldown: 3,
        when: (me) => !!bonesNear(me),
        run: () => new Sequence([new Pose('raise', 1), new Do(raise)]),
      },
      shoot: { run: (me) => (me.ammo > 0 ? new Race([new Wait(1), new AimAndShoot()]) : new Reload()) },
    }),
});
