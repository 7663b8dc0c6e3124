// What each built-in leaf task saves, and that it reads it back. These need no later frame, so they hold however play
// changes. To rename one of these fields, or make it #private, have the task read and write it under its saved name.
import { beforeAll, expect, test } from 'vitest';
import { Task } from 'baddies';
import { atomsOf, tasksOf } from './contents.js';
import { fixturesOf } from './fixtures.js';
import { openGame } from './host.js';
import { expectSameAtoms } from './same-step.js';

const PATH = 'ahead farFor leftAtLastCheck plannedOn reachesGoal speed stalls untilCheck';

/** The fields of version 1. A field is saved once it has changed, or if it holds an object, such as `cells(2)`. */
const FIELDS = {
  AimAndShoot: 'idle reloading',
  AimAtPlayer: '',
  AimForward: '',
  CallAllies: '',
  Chase: `${PATH} goal untilRetry within`,
  Do: '',
  Face: 'towards',
  FindPath: `${PATH} goal within`,
  Flee: 'heading speed',
  Follow: 'leader speed within',
  HearPlayer: '',
  InRange: 'range',
  LieDormant: 'wakeRange',
  LookAround: 'centre turned',
  LosePlayer: 'counting',
  Notice: '',
  Orbit: 'distance side',
  OutOfRange: 'range',
  Patrol: `${PATH} next pausing within`,
  PatrolCompass: 'heading speed untilTurn',
  PickSpots: 'range spots tries',
  PullTrigger: '',
  Pursue: `${PATH} place reason within`,
  QueueForToken: '',
  Reload: '',
  ReturnTo: `${PATH} place reason within`,
  RunToAlly: `${PATH} ally range within`,
  SearchArea: `${PATH} area stops sweep`,
  SpotPlayer: '',
  SteadyShot: 'clearFor',
  StepBack: 'from speed',
  Strafe: 'side speed untilTurn',
  Strike: '',
  Swarm: 'bias blockedFor waypoint within',
  TakeCover: `${PATH} threat`,
  TokenIs: '',
  Until: '',
  Wait: '',
  WaitFor: 'source',
  WalkAround: 'boxedIn heading speed',
};
/** Version 1 held a copy of these options. The replayed constructor gives them again, so they are no longer saved. */
const OPTIONS = ['distance', 'range', 'source', 'speed', 'wakeRange', 'within'];
const OWN_TASKS = ['CountShots', 'Fuse(burnt)', 'Hoard'];

const fixtures = fixturesOf(1);
const before = fixtures.flatMap(({ saved }) => tasksOf(saved));
/** Each atom of the fixtures that is still running once they have been opened, and what it has become. */
const pairs = [];
const strays = [];

const fieldsOf = (label, tasks) => tasks.filter(({ task }) => task === label).map(({ fields = {} }) => fields);
const namesOf = (list) => Object.keys(Object.assign({}, ...list)).sort();

/**
 * A restore that writes a field which the task no longer has makes a new property. That is saved again as if all were
 * well, though nothing reads it. A task's real fields are its own from construction, so only such a stray write gets as
 * far as a setter on the prototype.
 */
function watchForStrays(name) {
  Object.defineProperty(Task.prototype, name, {
    configurable: true,
    set(value) {
      // A task has no agent while its constructor runs.
      if (this.agent) strays.push({ task: this.constructor.label, fields: { [name]: value } });
      Object.defineProperty(this, name, { value, writable: true, enumerable: true, configurable: true });
    },
  });
}

beforeAll(async () => {
  const names = namesOf(before.map(({ fields = {} }) => fields)).filter((name) => !(name in Task.prototype));
  names.forEach(watchForStrays);
  try {
    for (const fixture of fixtures) {
      const { agents } = (await openGame(fixture)).save().saved;
      fixture.saved.agents.forEach((then, i) => pairs.push(...expectSameAtoms(atomsOf(then), atomsOf(agents[i]))));
    }
  } finally {
    for (const name of names) delete Task.prototype[name];
  }
}, 60_000);

test('the table has every built-in leaf of the fixtures', () => {
  const branches = new Set(before.filter(({ children }) => children).map(({ task }) => task));
  const leaves = new Set(before.map(({ task }) => task).filter((task) => !branches.has(task)));
  expect(leaves).toEqual(new Set([...Object.keys(FIELDS), ...OWN_TASKS]));
});

test.each(Object.entries(FIELDS))('%s has each field that it saved, and saves it again as it was', (label, names) => {
  const saved = fieldsOf(label, before);
  expect(namesOf(saved)).toEqual(names.split(' ').filter(Boolean).sort());
  expect(namesOf(fieldsOf(label, strays)), 'fields that were restored, but that the task does not have').toEqual([]);

  // A field that has been added since is no fault.
  const isHostsOwn = (name, value) => name === 'leader' && 'x' in Object(value);
  const isState = ([name, value]) =>
    namesOf(saved).includes(name) && !OPTIONS.includes(name) && !isHostsOwn(name, value);
  const stateIn = (fields) => Object.fromEntries(Object.entries(fields).filter(isState));
  const kept = pairs
    .filter(([{ task }]) => task === label)
    .map((pair) => pair.map(({ fields = {} }) => stateIn(fields)));
  if (names) expect(kept.length).toBeGreaterThan(0);
  expect(kept.map(([, now]) => now)).toEqual(kept.map(([then]) => then));
});
