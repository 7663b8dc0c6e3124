import { AimAtPlayer, angleTo, cells, Chase, distance, Do, InRange, Leap, pointAt, Pose, Race, Script } from 'baddies';
import { Strike, Wait, type Agent, type EnemyType, type ScriptContext } from 'baddies';
import { shooter } from 'baddies/presets';

async function hop(s: ScriptContext<Agent>): Promise<void> {
  await s.start(new Pose('crouch', 0.4));
  const { position } = s.agent.contact!;
  const length = Math.min(distance(s.agent, position), s.agent.measure(cells(3)));
  await s.start(new Leap(pointAt(s.agent, angleTo(s.agent, position), length), { seconds: 0.4 }));
  // Between hops it crawls, which takes it round what it cannot jump.
  await s.start(new Race([new InRange(), new Wait(0.5), new Chase()]));
  await s.start(new Strike(cells(1.8)));
}

function split(me: Agent, size: number): void {
  for (const side of [0, Math.PI])
    me.world.spawn({ ...pointAt(me, side, me.radius) }, slime(size), { place: 'nearest', note: size });
}

export const slime = (size = 2): EnemyType =>
  shooter({
    health: 10 * size,
    radius: cells(0.15 + 0.1 * size),
    sight: { angle: 2 * Math.PI },
    weapon: { range: cells(1.5), damage: 5 * size },
    footwork: () => new AimAtPlayer(),
    attack: () => new Script(hop),
    dying: () => new Do((me: Agent) => size > 1 && split(me, size - 1)),
  });
