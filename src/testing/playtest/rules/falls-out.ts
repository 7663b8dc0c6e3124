import type { TwistKind } from '../scenes/scene.js';
import type { Sign } from './rule.js';

/** What may take the floor from under it, or spoil a jump. */
const UPSETS: readonly TwistKind[] = ['push', 'teleport', 'root', 'shut', 'open', 'crumble', 'collapse'];
/** In seconds: one that comes this long before it leaves the ground may leave it no time to stop. */
const TOO_LATE = 0.25;

const sign: Sign = (enemy, { world, twists }) => {
  let stoodAt: number | undefined;
  return () => {
    if (!enemy.agent.removed && enemy.aloftAt < world.time) stoodAt = world.time;
    if (stoodAt === undefined || !enemy.events.some(({ type }) => (type as string) === 'fellOut')) return undefined;
    const since = stoodAt - TOO_LATE;
    return (
      !twists.some(({ kind, at }) => UPSETS.includes(kind) && at >= since) && 'fell out of the map, of its own accord'
    );
  };
};

/** @internal */
export const fallsOut: Sign = /* @__PURE__ */ Object.assign(sign, { outlivesEnemy: true });
