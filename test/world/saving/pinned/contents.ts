// Reads what a save holds, for the tests of the fixtures' coverage and for their writer. It knows the wire format.
import { fromVersion1 } from '../../../../src/saving/versions/from-version-1.js';

const COMBINATORS = ['Interrupt', 'Parallel', 'Race', 'Repeat', 'Script', 'Sequence'];
const PRESETS = ['chaser', 'coward', 'guard', 'orbiter', 'shooter', 'swarmer', 'trooper', 'rusher', 'sniper', 'turret'];

const below = (task) => [task, ...(task.children ?? []).flatMap(below)];

/** Every task in an agent's saved tree, in tree order. */
export const tasksOfAgent = ({ brain }) => (typeof brain === 'object' ? below(brain) : []);
export const tasksOf = (saved) => saved.agents.flatMap(tasksOfAgent);

/** A script's finished steps, each race with its winner, and then the step in flight. */
function historyOf({ steps, children }) {
  const done = steps.slice(1).map(([, task, , value]) => (task === 'Race' ? `Race:${value.winner}` : task));
  return [...done, children?.[0].task].join(', ');
}

/**
 * Where each brain stands: the way down to each leaf, with every script's history on the way. The way starts again at
 * a composite atom, whose insides are the same whoever runs it.
 */
export function stancesOf(saved) {
  function walk(task, above) {
    const isComposite = task.children && !COMBINATORS.includes(task.task);
    const here = `${above} > ${task.task}${task.node?.held ? ' (held)' : ''}`;
    if (!task.children) return [here + (task.node?.phase ? ` (${task.node.phase})` : '')];
    const start = (isComposite ? task.task : here) + (task.steps ? `[${historyOf(task)}]` : '');
    const missing = task.task === 'Parallel' ? `(of ${task.children.length})` : '';
    const isNumbered = task.task === 'Sequence' || task.task === 'Interrupt';
    const inner = task.children.flatMap((child, rank) =>
      walk(child, start + missing + (isNumbered ? (child.slot ?? rank) : '')),
    );
    return isComposite ? [here, ...inner] : inner;
  }
  const kindOf = (id) => PRESETS.find((preset) => id.startsWith(preset)) ?? id;
  return saved.agents.flatMap(({ id, brain }) => (typeof brain === 'object' ? walk(brain, kindOf(id)) : []));
}

const anAgent = (holds) => (saved) => saved.agents.some(holds);
const aTask = (holds) => (saved) => tasksOf(saved).some(holds);
const aNoise = (holds) => (saved) => saved.world.noises?.some(holds);
const aSquad = (holds) => (saved) => saved.world.squads?.some(holds);
const aClaim = (part, kind) => anAgent(({ state }) => state[part]?.some(([, its]) => its === kind));
const text = (pattern) => (_, json) => pattern.test(json);
const each = (names, entry) => Object.fromEntries(names.map(entry));

/** Each kind of state that a save can hold, and how to tell from a save with named state, and its text, that it does. */
const KINDS = {
  'a noise that has reached some agents': aNoise(({ reached }) => reached[1].length > 0),
  'a noise that has yet to reach anyone': aNoise(
    ({ source, age, reached }) => source === '~' && age > 0 && !reached[1].length,
  ),
  'a footstep': aNoise(({ footstep }) => footstep),
  'the noise of a shot': aNoise(({ source }) => source.startsWith('~a')),
  'a queue for a token': aSquad(({ queue }) => queue.filter(({ granted }) => !granted).length > 1),
  'two tokens in use': aSquad(({ queue }) => queue.filter(({ granted }) => granted).length > 1),
  'cover that is being run to': anAgent(({ state }) => Array.isArray(state.reservation?.node)),
  'cover that is being stood in': anAgent(({ state }) => state.reservation?.node === '~'),
  'a search that waits its turn': ({ world }) => typeof world.firstRefused === 'number',
  'a search that waits behind another': ({ world, agents }) => world.firstRefused > agents[0]?.serial,
  'an agent asleep': anAgent(({ state }) => state.resting),
  'an agent between two looks': anAgent(({ state }) => state.nextLook > 0),
  'a hint': anAgent(({ state }) => state.hint),
  'two flow fields': ({ world }) => world.flows?.length > 1,
  'a changed cell': ({ cells }) => cells.some((cell) => cell[2] === 15),
  'a changed material': ({ cells }) => cells.some((cell) => cell[3]),
  'a change of the map that no tick has seen': ({ world }) => world.fittedTo !== world.terrainVersion,
  'a custom terrain that has changed': ({ map, world }) => map.startsWith('no grid') && world.terrainVersion > 0,
  'an agent that has gone': ({ gone }) => Object.keys(gone).some((key) => key.startsWith('~a')),
  'a player that has gone': ({ gone }) => Object.keys(gone).some((key) => key.startsWith('~p')),
  'two players': ({ players }) => players.length > 1,
  'a player in mid stride': ({ players }) => players.some(({ state }) => state.speed > 0 && state.stride > 0),
  'slow motion': ({ world }) => world.timeScale < 1,
  'a paused run': anAgent(({ run }) => run.paused),
  'a slowed run': anAgent(({ run }) => run.timeScale < 1),
  'a woken run': anAgent(({ run }) => run.woken),
  'a completed run': anAgent(({ run }) => run.status === 'completed'),
  'a failed run': anAgent(({ run }) => run.status === 'failed'),
  'a task that has yet to start': aTask(({ node }) => node?.phase === 'new'),
  'a task that was completed from outside': aTask(({ node }) => node?.reason === 'completed' && node.mail),
  'a task set aside with an alarm': aTask(({ node }) => node?.held && node.alarmAt),
  'a result kept by a Parallel': aTask(({ node }) => node?.kept?.some((result) => result !== '~')),
  'a step that failed': aTask(({ steps }) => steps?.some((step) => step[2])),
  'a reaction to a value': aTask(({ made }) => made && made[1] !== '~'),
  'a task without a label': aTask(({ task }) => task.includes('(')),
  'a field that cannot be saved': aTask(({ fields }) => fields?.subscription === '~?'),
  'a claim beneath another': anAgent(({ state }) => state.steering?.length > 1 && state.aiming?.length > 1),
  ...each(['velocity', 'place'], (kind) => [`steering by ${kind}`, aClaim('steering', kind)]),
  ...each(['angle', 'place', 'forward', 'contact'], (kind) => [`aiming by ${kind}`, aClaim('aiming', kind)]),
  ...each(['sight', 'glimpse', 'presence', 'noise', 'hit', 'call'], (via) => [
    `a contact by ${via}`,
    text(new RegExp(`\\d,"${via}"[\\],]`)),
  ]),
  ...each(['Set', 'Map', 'body', 'data', 'fields', 'NaN', '-0', '~tilde', 'RangeError'], (tag) => [
    `the value ~${tag}`,
    text(new RegExp(`"~${tag}"`)),
  ]),
};

const aFlow = (holds) => (saved) => saved.world.flows?.some(holds);
const aScript = (name) => aTask(({ steps }) => steps?.some(([, task]) => task === `Do "${name}"`));
const withinDuel = (label) =>
  aTask(
    (task) => task.steps?.some(([, step]) => step === 'Do "duels"') && below(task).some((one) => one.task === label),
  );

/** The kinds that came with version 2. */
const KINDS_OF_VERSION_2 = {
  ...each(
    'longSearches preparation trails echoes casualties clues cluesNumbered jobs hunts surveys longestTick'.split(' '),
    (name) => [`the world's ${name}`, ({ world }) => name in world],
  ),
  ...each(
    'carry mayNotFit swerve swerveTo setback heldFor flowingFor emergingFor doors poseClaims'.split(' '),
    (name) => [`an agent's ${name}`, anAgent(({ state }) => name in state)],
  ),
  ...each('attacker deafUntil firedAt meters'.split(' '), (name) => [
    `an agent's ${name}`,
    anAgent(({ state }) => name in state),
  ]),
  'a long search in progress': ({ world }) => Array.isArray(world.longSearches?.frontier),
  'a long search that waits behind another': ({ world }) => world.longSearches?.tickets.length > 1,
  'a flow field that is still spreading': aFlow(({ settled }) => settled > 0),
  'a flow field that serves until the next has spread': aFlow(({ previous }) => previous),
  'a plan to flank': aSquad(({ plans }) => plans),
  'a shot that alarms allies': aNoise(({ alarmsComrades }) => alarmsComrades),
  'a turn to attack without a squad': (saved) =>
    saved.agents.some((agent) => !agent.squad && tasksOfAgent(agent).some(({ task }) => task === 'HoldTurn')),
  ...each(['attack', 'blow', 'footwork', 'idle', 'flee', 'investigate', 'search'], (name) => [
    `a script of the game's own in the slot for ${name}`,
    aScript(name),
  ]),
  "a preset inside a script of the game's own": aScript('shifts'),
  ...each(['AimAndShoot', 'TakeCover', 'Volley', 'Pose'], (label) => [`a fight's ${label}`, withinDuel(label)]),
};

/** The kinds that came with version 3. Its fixtures have yet to hold the presets, whose saves may change until its release. */
const KINDS_OF_VERSION_3 = {
  ...each(['bookings', 'mapChanges', 'scriptsStarted'], (name) => [
    `the world's ${name}`,
    ({ world }) => name in world,
  ]),
  'a lane that is waiting': (_, json) => json.includes('"waiting":["~Map",[["mop"'),
  'a line for a seat': ({ world }) => world.bookings?.some(({ queue }) => queue.length > 1),
  'a booking for a time': ({ world }) => world.bookings?.some(({ name }) => name.endsWith('lookout')),
  'a change that a walker has yet to review': aTask(({ fields }) => typeof fields?.unreviewed === 'number'),
  'a mode that is set aside': aTask(
    ({ task, children }) => task === 'Modes' && children?.some(({ node }) => node?.held),
  ),
  "a mode's watcher": aTask(({ key }) => key?.startsWith('on ')),
  'a post on a route': text(/"stop":\d/),
  "a game's system that refers to an agent": ({ systems }) => /~a\d/.test(JSON.stringify(systems ?? [])),
  "a world's script that has taken steps": ({ scripts }) => /"Do/.test(JSON.stringify(scripts ?? {})),
  ...each(['slow', 'stun', 'fear', 'charm', 'taunt', 'weakness', 'leap', 'vanish'], (name) => [
    `the effect ${name}`,
    text(new RegExp(`"name":"${name}"`)),
  ]),
  ...each(['terms', 'panic', 'mount', 'leftSquad'], (name) => [
    `an agent's ${name}`,
    anAgent(({ state }) => name in state),
  ]),
  'a last task': anAgent(({ id, brain }) => id === 'mortal' && brain.task === 'Pose'),
  "a world's script that has finished": ({ scripts }) => scripts?.runs.some(({ brain }) => brain === undefined),
};

/** The kinds of state that the fixtures of each version hold. */
export const KINDS_BY_VERSION = { 1: KINDS, 2: { ...KINDS, ...KINDS_OF_VERSION_2 }, 3: KINDS_OF_VERSION_3 };

export function kindsOf(saved) {
  const contents = saved.version === 1 ? fromVersion1(saved) : saved;
  const json = JSON.stringify(contents);
  const kinds = KINDS_BY_VERSION[saved.version];
  return Object.keys(kinds).filter((kind) => kinds[kind](contents, json));
}

/** Each field that a task has saved, as `Strafe.side`. */
export function fieldsOf(saved) {
  return tasksOf(saved).flatMap(({ task, fields = {} }) => Object.keys(fields).map((name) => `${task}.${name}`));
}

/** An agent's running atoms, for `expectSameAtoms`, with their alarms and fields. */
export function atomsOf({ brain }) {
  function below(task, { startedAt, suspended, mayGo }, parent) {
    const { node = {}, children, slot } = task;
    const own = {
      startedAt: node.startedAt ?? startedAt,
      suspended: suspended || !!node.held,
      mayGo: mayGo || (parent === brain && brain.task === 'Interrupt' && slot === 3 && node.held),
    };
    if (children) return children.flatMap((child) => below(child, own, task));
    const isNew = node.phase === 'new';
    const progress = JSON.stringify([isNew || own.startedAt, own.suspended, node.alarmAt, node.updatedTo]);
    return [{ ...task, record: task, progress, isNew, mayGo: own.mayGo || !parent }];
  }
  return typeof brain === 'object' ? below(brain, { startedAt: 0, suspended: false }) : [];
}
