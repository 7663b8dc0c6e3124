// The game of `fixtures/paused`. The fixture was saved after 1.5 seconds, with the run paused for the last tick.
import { FindPath, Race, Script, Wait, World } from 'baddies';

export function pausedGame() {
  const world = new World({ saveable: true });
  const notes = [];
  async function script(s) {
    await s.start(new Race([new Wait(0.9), new FindPath({ x: 900, y: 0 })]));
    notes.push(Math.round(s.agent.velocity.x));
    await s.start(new Wait(9));
  }
  const agent = world.spawn({ x: 0, y: 0 }, { runSpeed: 100, brain: () => new Script(script) });
  return { world, agent, notes };
}
