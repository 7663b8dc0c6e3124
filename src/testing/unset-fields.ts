/** An update may give an atom a field that its class does not declare, and that `start` assigns. An old save lacks it. */
import { pathOf } from '../core/describe.js';
import { getOrMake } from '../core/get-or-make.js';
import { notesOn } from '../saving/replay/recorder.js';
import type { TaskRecord } from '../saving/versions/version-2.js';
import type { Version3 } from '../saving/versions/version-3.js';
import type { GameSave, Play } from './saved-game.js';

/** The fields that each class of task has in any of some saves. */
function fieldsIn(saves: readonly GameSave[]): Map<string, Set<string>> {
  const found = new Map<string, Set<string>>();
  const records = saves.flatMap(({ saved }) => {
    const { agents = [], scripts } = saved as Partial<Version3>;
    return [...agents, ...(scripts?.runs ?? [])].flatMap(({ brain }): TaskRecord[] =>
      typeof brain === 'object' ? [brain] : [],
    );
  });
  for (const { task, fields = {}, children = [] } of records) {
    for (const name of Object.keys(fields)) getOrMake(found, task, () => new Set()).add(name);
    records.push(...children);
  }
  return found;
}

/** @internal Gives what lists such fields, in a world that has just opened one of the old saves. */
export function unsetFieldFinder(old: readonly GameSave[], todays: readonly GameSave[]): (play: Play) => string[] {
  const [before, now] = [fieldsIn(old), fieldsIn(todays)];
  return (play) =>
    play.tasks().flatMap(([id, node]) => {
      const { signature } = notesOn(node);
      const isUnset = (name: string): boolean => !before.get(signature)?.has(name) && !(name in node.task);
      const unset = node.phase === 'running' ? [...(now.get(signature) ?? [])].filter(isUnset) : [];
      return unset.map(
        (name) => `in ${id}, ${pathOf(node)} lacks the new field "${name}"; declare it, and fill it in onMigrate`,
      );
    });
}
