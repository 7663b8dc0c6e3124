// A game whose brains are warned of. The fixtures' other games have no warnings, so this one is kept apart.
import { Repeat, Script, Wait, WaitFor, World } from 'baddies';

export function troubledGame() {
  const warnings = [];
  const world = new World({ saveable: true, onWarning: (warning) => warnings.push(warning) });
  const wait = async (s) => {
    s.agent.data.starts++;
    await s.start(new WaitFor(new Promise(() => {})));
  };
  world.spawn({ x: 0, y: 0 }, { data: { starts: 0 }, brain: () => new Script(wait) }, { id: 'waiter' });
  world.spawn({ x: 99, y: 0 }, { brain: () => new Repeat(() => new Wait(0)) }, { id: 'spinner' });
  return { world, warnings };
}
