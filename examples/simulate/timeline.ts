import type { Point, WorldEvent } from 'baddies';
import type { Game } from 'baddies/testing';

/** The same deed again within this many seconds is counted on the same line. */
const SAME_LINE = 2;

/** What everyone did, in order. Places are given as column and row. */
export function timeline({ grid, events, twists }: Game): string[] {
  const deeds = [
    ...twists.map(({ at, kind }) => ({ time: at, who: 'twist', what: kind, at: undefined })),
    ...events.map(({ event, at }) => ({ time: event.time, who: String(event.agent.id), what: tell(event), at })),
  ].sort((a, b) => a.time - b.time);

  const lines: { time: number; who: string; what: string; at: Point | undefined; count: number; until: number }[] = [];
  for (const { what, ...deed } of deeds) {
    if (!what) continue;
    const last = lines.findLast(({ who }) => who === deed.who);
    if (last?.what === what && deed.time - last.until < SAME_LINE) {
      last.count++;
      last.until = deed.time;
    } else lines.push({ ...deed, what, count: 1, until: deed.time });
  }
  return lines.map(({ time, who, what, at, count }) => {
    const place = at ? Object.values(grid.cellAt(at)).join() : '';
    const deed = count > 1 ? `${what} (${count} times)` : what;
    return `${time.toFixed(1).padStart(5)} s  ${who.padEnd(11)} ${place.padEnd(8)} ${deed}`;
  });
}

function tell(event: WorldEvent): string | undefined {
  if (event.type === 'alert') return MOODS[event.level];
  if (event.type === 'call') return `calls ${event.allies.map(({ id }) => id).join(', ')}`;
  if (event.type === 'noticed') return event.contact.via === 'noise' ? 'hears a noise' : undefined;
  return DEEDS[event.type];
}

const MOODS = { calm: 'calms down', suspicious: 'grows suspicious', searching: 'pursues a lead', combat: undefined };
const DEEDS: Partial<Record<WorldEvent['type'], string>> = {
  spotted: 'spots the player',
  lost: 'loses sight',
  shot: 'fires',
  strike: 'strikes',
  reloading: 'reloads',
  hidden: 'is in cover',
  flanking: 'goes round',
  hit: 'is hit',
  died: 'dies',
  jumped: 'jumps',
  climbing: 'climbs',
  fellOut: 'falls out of the map',
};
