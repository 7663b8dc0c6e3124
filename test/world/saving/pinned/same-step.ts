// What it means for a brain to open where it stood. A game's own has the very same tree. A preset's modes and scripts
// may have changed round its atoms, so there each atom that was running must still be, with the same progress.
import { expect } from 'vitest';

/** A running task with no children. One that `mayGo` need not outlive a migration. */
interface Atom {
  task: string;
  progress: string;
  isNew: boolean;
  mayGo: boolean;
}

/** These only wait for news, and keep nothing. A `Modes` asks its conditions in their place. */
const WATCHING = ['SpotPlayer', 'Notice', 'Until'];
/** These are parts of `Modes` and `KeepPlace`, and are new. */
const PARTS = ['Conditions', 'MarkPlace'];
/** What may take over from an atom of the first release. */
const HEIRS: Record<string, string> = { OutOfRange: 'LoseShot', Flee: 'Retreat', Wait: 'Pose' };

/** Returns the pairs of an old atom and today's. */
export function expectSameAtoms(before: Atom[], after: Atom[]) {
  const left = [...after];
  const take = (atom: Atom) => {
    const index = left.findIndex((other) => other.task === atom.task && other.progress === atom.progress);
    return index < 0 ? undefined : left.splice(index, 1)[0];
  };
  const pairs = before.map((atom): [Atom, Atom | undefined] => [atom, take(atom)]);
  for (const pair of pairs) pair[1] ??= take({ ...pair[0], task: HEIRS[pair[0].task]! });
  const lost = pairs.filter(([atom, heir]) => !heir && !WATCHING.includes(atom.task) && !atom.mayGo);
  expect(
    lost.map(([atom]) => atom),
    'atoms that are no longer running',
  ).toEqual([]);
  expect(
    left.filter(({ task, isNew }) => !isNew && !PARTS.includes(task)),
    'atoms that have come from nowhere',
  ).toEqual([]);
  return pairs.filter(([, heir]) => heir);
}

const depthOf = (line = '') => line.search(/\S/);

/** An orbiter that was going to a lead when it saw its target no longer goes on there afterwards. */
const isSetAsideLead = (line = '') => /^  run: (Pursue|Script\(seek\)).*suspended/.test(line);

function atomsIn(lines: string[]): Atom[] {
  return lines.flatMap((line, i) => {
    if (depthOf(lines[i + 1]) > depthOf(line)) return [];
    const [, task = '', progress = ''] = /^ *(?:[\w ]+: )?(\S+) (.*)/.exec(line)!;
    const top = lines.slice(0, i + 1).findLast((above) => depthOf(above) === 2);
    return { task, progress, isNew: progress === '(not started)', mayGo: i === 0 || isSetAsideLead(top) };
  });
}

/** Compares two of `run.describe()`, as lists of lines. */
export function expectSameStep(after: string[], before: string[]) {
  const isBuiltIn = after.some((line) => /\b(Modes|KeepInRange)\b/.test(line));
  if (isBuiltIn) expectSameAtoms(atomsIn(before), atomsIn(after));
  else expect(after).toEqual(before);
}
