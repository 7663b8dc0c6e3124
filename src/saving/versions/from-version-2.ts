import type { Json, State, TaskRecord, Version2 } from './version-2.js';
import type { Version3 } from './version-3.js';

/** Tokens and jobs become bookings, work in progress says which map it goes by, and path followers gain fields. */
export function fromVersion2(saved: Version2): Version3 {
  const { jobs = [], ...world } = saved.world as Record<string, readonly State[]>;
  const { squads = [], noises = [], surveys = [], flows = [] } = world;
  const { terrainVersion: floodedOn = 0 } = saved.world;
  const tokens = squads
    .filter(({ queue }) => (queue as Json[]).length > 0)
    .map(({ name, tokens: seats, queue }) => ({ name: `${name as string} (tokens)`, seats, queue }));
  const volunteers = jobs.map(({ team, name, serial, until }) => ({
    // Text that begins with `~` has been given another, which only the start of a name needs.
    name: `${team as string}: ${(name as string).replace(/^~/, '')}`,
    seats: 1,
    queue: [{ agent: `~a${serial as number}`, until, granted: true }],
  }));
  const changed: Record<string, readonly State[]> = {
    bookings: [...tokens, ...volunteers].sort((a, b) => (a.name < b.name ? -1 : 1)),
    squads: squads.map(({ queue: _queue, ...squad }) => squad),
    noises: noises.map(({ alarmsComrades, ...noise }) => (alarmsComrades ? { ...noise, alarmsAllies: true } : noise)),
    surveys: surveys.map((survey) => ({ ...survey, floodedOn })),
    // A field that was still spreading begins again.
    flows: flows.map(({ isLarge: _large, settled, previous, ...flow }) => ({
      ...flow,
      steps: settled === undefined ? '~Infinity' : 0,
      floodedOn,
      previous: previous && { ...(previous as State), steps: '~Infinity', floodedOn },
    })),
  };
  const shapes = Object.entries(saved.shapes ?? {}).map(([task, fields]) => [
    task,
    fields.includes('leftAtLastCheck') ? [...fields, 'unreviewed', 'isReviewing'] : fields,
  ]);
  return {
    ...saved,
    isUnlinked: true,
    agents: saved.agents.map(({ brain, ...agent }) => ({
      ...agent,
      brain: typeof brain === 'object' ? withScripts(brain) : brain,
    })),
    world: { ...world, ...Object.fromEntries(Object.entries(changed).filter(([, items]) => items.length > 0)) },
    shapes: Object.fromEntries(shapes) as Version2['shapes'],
  };
}

/** A lap of `KeepInRange` from the first release was a `Sequence`: it strafed, and then it chased. */
function withScripts(record: TaskRecord, parent?: TaskRecord): TaskRecord {
  const { task, made, children } = record;
  if (parent?.task !== 'KeepInRange' || task !== 'Sequence')
    return { ...record, children: children?.map((child) => withScripts(child, record)) };
  const [race] = children ?? [];
  const lap = { ...record, task: 'Script' };
  if (!race) return lap;
  const [moment] = made!;
  if (race.slot) return { ...lap, steps: [[moment], [moment, 'Race', false, { value: 'range' }]] };
  const [watcher, strafe] = race.children!;
  return { ...lap, steps: [[moment]], children: [{ ...race, children: [{ ...watcher, task: 'LoseShot' }, strafe!] }] };
}
