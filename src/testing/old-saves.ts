import { checkOptions, checkSize, refuse } from '../core/check.js';
import type { RandomStream } from '../core/random.js';
import type { Kept } from '../saving/replay/copy.js';
import { checkSaveCount, checkTicks } from './limits.js';
import { firstDifference, observe } from './observer.js';
import { withSameDice } from './same-dice.js';
import { DT, Play, ticksIn, type GameSave, type SavedGame } from './saved-game.js';
import { unsetFieldFinder } from './unset-fields.js';

/** Saves from one play of a game, as plain JSON. Commit it as you ship, and never write it again. */
export interface SaveRecording {
  readonly saves: readonly GameSave[];
}

/** Plays a game for `seconds` (default 30), and saves it `every` so many (default 1). Throws at any error or warning. */
export async function recordSaves(
  game: SavedGame,
  options: { readonly seconds?: number; readonly every?: number } = {},
): Promise<SaveRecording> {
  checkOptions('recordSaves', options, ['seconds', 'every']);
  const seconds = checkSeconds('recordSaves: seconds', options.seconds ?? 30);
  const every = checkSeconds('recordSaves: every', options.every ?? 1);
  checkSaveCount('recordSaves: every', every, seconds);
  const play = new Play('recordSaves', game);
  const saves = [];
  for (let count = 1; count * every <= seconds + DT / 2; count++) {
    await play.advance(ticksIn(every));
    saves.push(play.save());
  }
  play.world.dispose();
  if (play.problems.length > 0) throw new Error(`recordSaves: ${play.problems.join('\n')}`);
  return { saves };
}

/**
 * Opens each recorded save in today's game, and plays on for `seconds` (default 5). It also plays today's game without
 * a break, saves that at the same times, and compares what follows each load with it. Resolves to what went wrong, which
 * should be nothing: a save was refused, a brain started again, failed or drifted, a record has shifted, or play differs.
 *
 * @example
 * expect(await testSaves(game, JSON.parse(readFileSync('saves-1.0.json', 'utf8')))).toEqual([]);
 */
export async function testSaves(
  game: SavedGame,
  recording: SaveRecording,
  options: { readonly seconds?: number } = {},
): Promise<string[]> {
  checkOptions('testSaves', options, ['seconds']);
  const ticks = ticksIn(checkSeconds('testSaves: seconds', options.seconds ?? 5));
  if (!(recording?.saves?.length > 0))
    refuse('testSaves: recording', 'what recordSaves gave, with a save in it', recording);
  for (const { time } of recording.saves) checkTicks('testSaves: the time of each save', time, 1 / DT);
  return withSameDice(async (dice) => {
    const unbroken = await playUnbroken(game, recording, ticks, dice);
    const unsetFieldsIn = unsetFieldFinder(
      recording.saves,
      [...unbroken.values()].map(({ save }) => save),
    );
    const playOn = (play: Play): Promise<void> => {
      play.problems.push(...unsetFieldsIn(play));
      return play.advance(ticks);
    };
    const found = new Set<string>();
    for (const recorded of recording.saves) {
      const today = unbroken.get(ticksIn(recorded.time));
      const problems = [];
      if (!today || JSON.stringify(today.save) !== JSON.stringify(recorded))
        problems.push(...(await open(game, recorded, dice, playOn)));
      if (today) problems.push(...(await open(game, today.save, dice, (play) => compare(play, today, dice))));
      for (const problem of problems) found.add(`The save at ${recorded.time.toFixed(2)} s: ${problem}`);
    }
    return [...found];
  });
}

function checkSeconds(subject: string, seconds: number): number {
  return checkTicks(subject, checkSize(subject, seconds), 1 / DT);
}

/** A save of today's game, the state of `Math.random` then, and what followed: so many ticks, and then a look. */
interface Sequel {
  readonly save: GameSave;
  readonly diceState: number;
  readonly looks: (readonly [ticks: number, look: Kept])[];
}

/** Gives the sequel of each save's time, in ticks of game time. The game's own errors show when its saves are played. */
async function playUnbroken(
  game: SavedGame,
  { saves }: SaveRecording,
  ticks: number,
  dice: RandomStream,
): Promise<Map<number, Sequel>> {
  // A look costs several ticks, and what differs soon shows in the next.
  const TICKS_BETWEEN_LOOKS = 6;
  // A game may slow or pause its world, and then never comes to the time of a save.
  const SLOWEST = 10;
  const times = [...new Set(saves.map(({ time }) => ticksIn(time)))].sort((a, b) => a - b);
  const most = SLOWEST * times.at(-1)! + ticks;
  const sequels = new Map<number, Sequel>();
  let open: (readonly [sequel: Sequel, until: number])[] = [];
  dice.state = 0;
  const play = new Play('testSaves', game);
  const look = observe(play);
  for (let tick = 1, looked = 0; tick <= most && times.length + open.length > 0; tick++) {
    await play.advance(1);
    const isDue = times.length > 0 && ticksIn(play.world.time) >= times[0]!;
    if (!isDue && tick - looked < TICKS_BETWEEN_LOOKS && open.every(([, until]) => until > tick)) continue;
    const seen = look();
    for (const [{ looks }] of open) looks.push([tick - looked, seen]);
    looked = tick;
    open = open.filter(([, until]) => until > tick);
    if (!isDue) continue;
    const sequel = { save: play.save(), diceState: dice.state, looks: [] };
    sequels.set(times.shift()!, sequel);
    open.push([sequel, tick + ticks]);
  }
  play.world.dispose();
  return sequels;
}

/** Opens a save in a fresh world, and gives what went wrong in that or in playing on. */
async function open(
  game: SavedGame,
  save: GameSave,
  dice: RandomStream,
  playOn: (play: Play) => Promise<void>,
): Promise<string[]> {
  dice.state = 0;
  const play = new Play('testSaves', game);
  // The level is set up as it was, but a script that is replayed must not roll what it rolled before.
  dice.state = ticksIn(save.time);
  try {
    await play.open(save);
    for (const [step, source] of Object.entries(play.doSteps())) {
      const recorded = save.doSteps[step] ?? source;
      if (recorded !== source)
        play.problems.push(`${step} was Do(${recorded}), and is now Do(${source}); branch on agent.revision`);
    }
    await playOn(play);
  } catch (error) {
    play.problems.push(String(error));
  }
  play.world.dispose();
  return play.problems;
}

async function compare(play: Play, { diceState, looks }: Sequel, dice: RandomStream): Promise<void> {
  const look = observe(play);
  let difference: string | undefined;
  let hidden: string | undefined;
  dice.state = diceState;
  for (const [ticks, expected] of looks) {
    await play.advance(ticks);
    if (difference) continue;
    const found = firstDifference(look(), expected);
    const text = found && `at ${play.world.time.toFixed(2)} s, ${found}`;
    // A checksum names nobody, so it is the answer only if nothing else ever differs.
    if (found?.startsWith('in the world, checksum')) hidden ??= text;
    else difference = text;
  }
  if (difference ?? hidden) play.problems.push((difference ?? hidden)!);
}
