import { AimAtPlayer, cells, Do, InRange, Leap, pointAt, Pose, Race, Script, Sequence, Strike, Wait } from 'baddies';
import { angleTo, distance, FindPath, type Agent, type EnemyType, type ScriptContext } from 'baddies';
import { shooter } from 'baddies/presets';

async function hop(s: ScriptContext<Agent>): Promise<unknown> {
  await s.start(new Pose('crouch', 0.4));
  const { position } = s.agent.contact!;
  const length = Math.min(distance(s.agent, position), s.agent.measure(cells(3)));
  await s.start(new Leap(pointAt(s.agent, angleTo(s.agent, position), length), { seconds: 0.4 }));
  return s.start(new Race([new InRange(), new Wait(0.5), new FindPath(position, { nearest: true })]));
}

function split(me: Agent, size: number): void {
  for (const angle of size > 1 ? [0, Math.PI] : [])
    me.world.spawn({ ...pointAt(me, angle, me.radius) }, slime(size - 1), { place: 'nearest', note: size - 1 });
}

export const slime = (size = 2): EnemyType =>
  shooter({
    ...{ health: 10 * size, radius: cells(0.15 + 0.1 * size), weapon: { range: cells(1.5), damage: 5 * size } },
    footwork: () => new Script(hop),
    attack: () => new Race([new AimAtPlayer(), new Sequence([new InRange(), new Strike(cells(1.5)), new Wait(1)])]),
    dying: () => new Sequence([new Pose('split', 0.2), new Do((me: Agent) => split(me, size))]),
  });
