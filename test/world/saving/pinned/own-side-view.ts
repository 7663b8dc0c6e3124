// Enemies seen from the side, as the fixtures hold them. Add to this file, but change nothing.
import * as b from 'baddies';
import { Hop, HurtOnTouch, Lob, sideView, Swoop, WalkPlatform } from 'baddies/side-view';
import { at } from './maps.js';

const { cells } = b;
const MARKS = [at(7, 11), at(14, 9), at(22, 11), at(12, 4)];
const overAndOver = (Atom) => () => new b.Repeat((lap) => new b.Sequence([new Atom(MARKS[lap % 4]), new b.Wait(0.3)]));

export const pacer = { brain: () => new b.Race([new WalkPlatform({ pauseTime: 0.4 }), new HurtOnTouch()]) };
export const frog = { brain: overAndOver(Hop) };
export const bat = { movement: { flies: true }, brain: overAndOver(Swoop) };
export const thrower = { brain: overAndOver(Lob) };
export const climber = {
  jumpHeight: cells(2.4),
  height: cells(0.9),
  climbs: true,
  brain: () => new b.Patrol([at(23, 2), at(2, 11), at(2, 4), at(16, 6)]),
};

/** Sets a world up, and returns a function that gives what its host can see of the bodies. */
export function platforms(world) {
  const side = world.use(sideView());
  return () => world.agents.map((agent) => [agent.id, side.stanceOf(agent)]);
}
