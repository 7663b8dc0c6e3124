import { schema } from '@colyseus/schema';
import type { SchemaType } from '@colyseus/schema';
import type { Match } from '../game/match.js';

const FigureState = schema({
  kind: 'string',
  x: 'float32',
  y: 'float32',
  facing: 'float32',
  health: 'float32',
  alert: 'string',
});

/** What Colyseus keeps the same on every client. It sends only the fields that have changed. */
export const MatchState = schema({
  time: 'float64',
  figures: { map: FigureState },
  /** The address of every process, with spaces between, so that a client knows where to go if this one dies. */
  servers: 'string',
});
export type MatchState = SchemaType<typeof MatchState>;

export function writeState(state: MatchState, match: Match): void {
  const figures = match.figures();
  state.time = match.world.time;
  for (const id of Array.from(state.figures.keys())) if (!figures.has(id)) state.figures.delete(id);
  for (const [id, figure] of figures) {
    if (!state.figures.has(id)) state.figures.set(id, new FigureState());
    Object.assign(state.figures.get(id)!, figure);
  }
}
