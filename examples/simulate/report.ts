import type { Point, WorldEvent } from 'baddies';
import { faultsOf } from './faults.js';
import { motionOf } from './motion.js';
import type { Game } from './play.js';

/** The same deed again within this many seconds is counted on the same line. */
const SAME_LINE = 2;

/** What everyone did, in order. Places are given as column and row. */
export function timeline({ grid, events, noises }: Game): string[] {
  const deeds = [
    ...noises.map(({ time, what, ...at }) => ({ time, who: 'player', what, at })),
    ...events.map(({ event, at }) => ({ time: event.time, who: String(event.agent.id), what: tell(event), at })),
  ].sort((a, b) => a.time - b.time);

  const lines: { time: number; who: string; what: string; at: Point; count: number; until: number }[] = [];
  for (const { what, ...deed } of deeds) {
    if (!what) continue;
    const last = lines.findLast(({ who }) => who === deed.who);
    if (last?.what === what && deed.time - last.until < SAME_LINE) {
      last.count++;
      last.until = deed.time;
    } else lines.push({ ...deed, what, count: 1, until: deed.time });
  }
  return lines.map(({ time, who, what, at, count }) => {
    const { column, row } = grid.cellAt(at);
    const deed = count > 1 ? `${what} (${count} times)` : what;
    return `${time.toFixed(1).padStart(5)} s  ${who.padEnd(11)} ${`${column},${row}`.padEnd(8)} ${deed}`;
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
};

export function summary(game: Game): string[] {
  const counts = Object.keys(DEEDS).map(
    (type) => `${type} ${game.events.filter(({ event }) => event.type === type).length}`,
  );
  const { standing, touchingWalls, reversals, twitches, flickers } = motionOf(game);
  const { overlap, stalls, jitter, alertFlickers, throughAllies } = faultsOf(game);
  return [
    `Events: ${counts.join(', ')}`,
    `Time: ${(100 * standing).toFixed(0)}% standing, ${(100 * touchingWalls).toFixed(0)}% touching a wall`,
    `Each enemy, a minute: ${reversals.toFixed(1)} reversals, ${twitches.toFixed(1)} twitches of its facing, ${flickers.toFixed(1)} flickers of sight`,
    `  and ${stalls.toFixed(1)} stalls, ${jitter.toFixed(1)} jitters, ${alertFlickers.toFixed(1)} flickers of alert`,
    `As a group: ${(100 * overlap).toFixed(1)}% of the time sunk in an ally, ${(100 * throughAllies).toFixed(1)}% of shots through one`,
  ];
}
