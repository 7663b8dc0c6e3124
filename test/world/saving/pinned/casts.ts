// Who plays in each game of the fixtures. A save is of no use without its game, so add to this file but change nothing.
import * as b from 'baddies';
import { chaser, coward, guard, orbiter, rusher, shooter, sniper, swarmer, trooper, turret } from 'baddies/presets';
import { at, BARE, STOREYS, VAST } from './maps.js';
import { keeper, schemer, sentinel, summoner } from './own-brains.js';
import { battle, dodger, gunner, marcher, surveyor } from './own-encounters.js';
import { skirmisher, warden } from './own-modes.js';
import { bat, climber, frog, pacer, platforms, thrower } from './own-side-view.js';
import * as own from './own-steps.js';
import { walker, weather } from './own-system.js';

const { cells } = b;
const ROUTE = [at(20, 4), at(10, 8), at(2, 8)];
const WAYPOINTS = [at(2, 4), at(9, 4), at(16, 4), at(23, 4), at(4, 6), at(4, 8), at(11, 8), at(17, 9), at(20, 8)];
const ALL_ROUND = { angle: 2 * Math.PI, range: cells(14) };
/** A reload that can end before or after the run to cover. */
const COVER = { cover: true, flinch: true, burstTime: 1.2, weapon: { reloadTime: 0.7 } };

const gunmen = (name, preset) => ({
  [`${name}-plain`]: () => preset(),
  [`${name}-flinch`]: () => preset({ flinch: true }),
  [`${name}-cover`]: () => preset(COVER),
});

/** An enemy that does these things in turn, for ever, and gives each six seconds at most. */
const inTurn =
  (...makers) =>
  () => ({
    sight: ALL_ROUND,
    brain: (agent) => new b.Repeat((lap) => new b.Race([makers[lap % makers.length](agent), new b.Wait(6)])),
  });

const once = (make) => () => ({ sight: ALL_ROUND, brain: make });

const wader = () => ({
  ...inTurn(
    () => new b.FindPath(at(95, 60)),
    () => new b.Wait(0.5),
  )(),
  movement: { costs: { gravel: 3 } },
});

/** An id begins with the name of its preset, if it has one. Each type is made from the game's terrain. */
export const GAMES = {
  shooters: { cast: gunmen('shooter', shooter) },
  chasers: { cast: gunmen('chaser', chaser) },
  cowards: { cast: gunmen('coward', coward) },
  guards: {
    cast: {
      'guard-post': () => guard(),
      'guard-flinch': () => guard({ route: ROUTE, routeMode: 'there-and-back', flinch: true }),
      'guard-cover': () => guard({ route: ROUTE, ...COVER }),
    },
  },
  orbiters: { cast: { 'orbiter-a': () => orbiter(), 'orbiter-b': () => orbiter({ stops: 3 }) }, searchBudget: 1 },
  troopers: {
    cast: {
      'trooper-a': () => trooper(),
      'trooper-b': () => trooper(),
      'trooper-c': () => trooper({ fleeBelow: 0.8 }),
    },
    squad: 'red',
  },
  swarmers: {
    cast: {
      'swarmer-a': () => swarmer({ health: 60 }),
      'swarmer-b': () => swarmer({ health: 60, wakeRange: cells(4), sight: { range: cells(6) } }),
      'swarmer-big': () => swarmer({ health: 60, radius: cells(0.4) }),
      'swarmer-routed': (terrain) =>
        swarmer({ health: 60, waypoints: new b.WaypointGraph(WAYPOINTS, { terrain, radius: 8 }) }),
    },
  },
  // A guard that finds no cover goes from its fight to its search with one step fewer.
  exposed: { cast: { 'guard-cover': () => guard({ ...COVER, burstTime: 0.6, flinch: false }) }, rows: BARE },

  atoms: {
    searchBudget: 100,
    cast: {
      walker: inTurn(
        () => new b.FindPath(at(2, 11)),
        () => new b.FindPath(at(14, 2), { nearest: true, speed: cells(3) }),
        () => new b.Investigate(at(20, 4)),
        () => new b.TakeCover({ from: at(12, 4) }),
      ),
      watcher: inTurn(
        () => new b.Face(at(1, 1), { turnRate: 1 }),
        (agent) => new b.Sequence([new b.Do(() => agent.takeLead()), new b.HearPlayer()]),
        () => new b.LookAround({ angle: 2 }),
        () => new b.Face(2, { turnRate: 0.8 }),
      ),
      follower: inTurn((agent) => new b.Follow(agent.world.players[0])),
      // It is too slow to be seen to advance, so it comes to think that it is stuck.
      plodder: () => ({
        ...inTurn(
          () => new b.FindPath(at(1, 11)),
          () => new b.Chase(),
          () => new b.Patrol(ROUTE),
          () => new b.Pursue(at(1, 11)),
          () => new b.ReturnTo(at(1, 11), { facing: 1 }),
          () => new b.RunToAlly(),
          () => new b.SearchArea(at(12, 4)),
          () => new b.TakeCover({ from: at(12, 4) }),
        )(),
        acceleration: cells(0.005),
      }),
      // It is too fast to find room for a stroll.
      sprinter: () => ({ ...inTurn(() => new b.WalkAround({ speed: cells(30) }))(), runSpeed: cells(60) }),
    },
  },
  // An option that is given in cells is an object, and so is saved as a field.
  paces: {
    cast: {
      pacer: inTurn(
        () => new b.Chase({ speed: cells(3) }),
        () => new b.Patrol(ROUTE, { speed: cells(3) }),
        () => new b.Pursue(at(1, 11), { speed: cells(3) }),
        () => new b.ReturnTo(at(23, 1), { speed: cells(3) }),
        () => new b.SearchArea(at(12, 4), { speed: cells(3) }),
        () => new b.TakeCover({ from: at(12, 4), speed: cells(1) }),
      ),
      racer: inTurn(
        () => new b.RunToAlly({ speed: cells(1) }),
        () => new b.Flee({ speed: cells(3) }),
        () => new b.PatrolCompass({ speed: cells(3) }),
        (agent) => new b.Follow(agent.world.players[0].body, { speed: cells(3) }),
        () => new b.StepBack(at(12, 4), { seconds: 2, speed: cells(1) }),
        () => new b.Sequence([new b.InRange(cells(12)), new b.OutOfRange(cells(13))]),
      ),
    },
  },
  // They all want the same cover, and one search a tick is too few for them.
  rivals: {
    searchBudget: 1,
    cast: Object.fromEntries(
      ['ann', 'bob', 'cy', 'di'].map((id) => [
        id,
        inTurn(
          () => new b.Race([new b.Follow(at(12, 1)), new b.Wait(5)]),
          () => new b.Sequence([new b.TakeCover({ from: at(12, 4) }), new b.Wait(1)]),
          () => new b.Race([new b.Follow(at(2, 11)), new b.Wait(1)]),
          () => new b.TakeCover({ from: at(12, 4) }),
        ),
      ]),
    ),
  },
  // These tasks end as they start, so a save can hold one only as a brain that has yet to have its first tick.
  instants: {
    cast: {
      doer: once(() => new b.Do((agent) => ({ at: agent.world.time }))),
      caller: once(() => new b.CallAllies({ range: cells(30) })),
      striker: once(() => new b.Strike(cells(30))),
      failer: once(() => new b.Do(() => fail())),
    },
    swapsBrains: true,
  },
  own: { cast: { schemer: () => schemer, summoner: () => summoner, sentinel: () => sentinel() }, meddles: true },

  hosted: {
    cast: {
      'shooter-cover': () => shooter(COVER),
      'guard-route': () => guard({ route: ROUTE }),
      'orbiter-a': () => orbiter(),
      'swarmer-a': () => swarmer({ wakeRange: cells(5), sight: { range: cells(8) } }),
    },
    hostMoves: true,
    meddles: true,
  },
  pillars: {
    cast: {
      'chaser-cover': () => chaser(COVER),
      'guard-route': () => guard({ route: ROUTE }),
      'orbiter-a': () => orbiter(),
      'swarmer-a': () => swarmer({ health: 60 }),
    },
    customTerrain: true,
  },
  // Agents fight one another, and a second player comes and goes.
  brawl: {
    cast: {
      'trooper-a': () => trooper({ team: 'rebels' }),
      'trooper-b': () => trooper({ team: 'rebels' }),
      'shooter-cover': () => shooter(COVER),
      'guard-post': () => guard({ senseInterval: 0.15 }),
      'swarmer-a': () => swarmer({ health: 60, wakeRange: cells(5) }),
    },
    squad: 'blue',
    searchBudget: 50,
    guest: true,
    meddles: true,
  },

  // These were first written in version 2.
  specialists: {
    cast: {
      'rusher-a': () => rusher(),
      'rusher-b': () => rusher(),
      'rusher-c': () => rusher(),
      'sniper-a': () => sniper(),
      'turret-a': () => turret({ weapon: { pellets: 3, bulletSpeed: cells(12) } }),
    },
    squad: 'gold',
  },
  flankers: { cast: { ...gunmen('shooter', shooter), 'chaser-a': () => chaser({ avoidance: true }) }, squad: 'green' },
  watch: {
    cast: {
      'guard-slow': () => guard({ route: ROUTE, sight: { noticeTime: 1.5 }, hearing: { roundCorners: true } }),
      'guard-hunter': () => guard({ search: (place) => new b.Hunt(place, { seconds: 10 }) }),
      'guard-doors': () => guard({ route: [at(2, 4), at(2, 9)], movement: { opens: ['door'], costs: { gravel: 3 } } }),
      'swarmer-flying': () => swarmer({ health: 60, movement: { flies: true } }),
    },
    squad: 'grey',
    searchBudget: 20,
    scatters: true,
  },
  moves: {
    scatters: true,
    cast: {
      mover: inTurn(
        () => new b.Dash(at(12, 4), { speed: cells(6), seconds: 1 }),
        () => new b.FollowPath([at(12, 4), at(20, 4)], { speed: 'walk' }),
        () => new b.Hunt(at(12, 4), { seconds: 5 }),
        () => new b.RaiseAlarm([at(2, 4)]),
        () => new b.FindSpot({ score: ({ x }) => x }),
      ),
      dodger: inTurn(
        () => new b.Hide(at(12, 4)),
        () => new b.Reposition(),
        () => new b.Retreat(),
        () => new b.Parallel([new b.LoseShot(), new b.Outranged()]),
      ),
      fighter: inTurn(
        () =>
          new b.Choose({ slam: { cooldown: 9, run: () => new b.Pose('slam', 1) }, rest: { run: () => new b.Wait(1) } }),
        () => new b.TakeAim(1),
        () => new b.Volley({ rounds: 3, bullets: 2, arc: 1 }),
        () => new b.Surround(new b.Wait(1)),
      ),
      keeper: () => keeper,
    },
  },
  newInstants: {
    cast: { shouter: once(() => new b.CallSquad()), finder: once(() => new b.FindSpot({ score: ({ y }) => y })) },
    swapsBrains: true,
  },
  // They wait: for a cooldown, for a turn to search, and for a token.
  waiters: {
    cast: {
      chooser: inTurn(() => new b.Choose({ slam: { cooldown: 4, run: () => new b.Pose('slam', 1) } })),
      rambler: inTurn(() => new b.PatrolAtRandom({ stops: 8 })),
      ...Object.fromEntries(['a', 'b', 'c', 'd', 'e'].map((id) => [`firer-${id}`, inTurn(() => new b.FireInTurn())])),
    },
    squad: 'white',
    searchBudget: 1,
  },
  // Their searches, and the map's tables, take many ticks.
  vast: {
    cast: {
      wader,
      paddler: wader,
      hiker: inTurn(
        () => new b.FindPath(at(195, 190)),
        () => new b.SearchArea(at(20, 20), { range: cells(10) }),
      ),
      'swarmer-far': () => swarmer({ health: 60, sight: { range: cells(20) } }),
    },
    rows: VAST,
    searchBudget: 100,
  },
  // Every slot of every preset holds a script of the game's own.
  slottedGunmen: {
    cast: {
      'shooter-slots': () => shooter({ attack: own.attack, footwork: own.footwork, idle: own.idle }),
      'chaser-slots': () => chaser({ attack: own.attack, footwork: own.footwork, idle: own.idle, ...COVER }),
      'coward-slots': () => coward({ attack: own.attack, footwork: own.footwork, idle: own.idle }),
      'trooper-slots': () =>
        trooper({ attack: own.attack, footwork: own.footwork, idle: own.idle, flee: own.flee, fleeBelow: 0.8 }),
    },
    squad: 'teal',
  },
  slottedGuards: {
    cast: {
      'guard-slots': () => {
        const { attack, footwork, idle, investigate, search } = own;
        return guard({ attack, footwork, idle, investigate, search });
      },
      'guard-alarm': () => guard({ route: ROUTE, alarms: [at(2, 4)], search: own.search }),
    },
    squad: 'plum',
    scatters: true,
  },
  slottedSpecialists: {
    cast: {
      'orbiter-slots': () => orbiter({ attack: own.attack, idle: own.idle }),
      'rusher-slots': () => rusher({ attack: own.blow, idle: own.idle }),
      'sniper-slots': () => sniper({ attack: own.attack, idle: own.idle }),
      'swarmer-slots': () => swarmer({ health: 60, attack: own.blow, idle: own.idle, sight: { range: cells(6) } }),
      'turret-slots': () => turret({ attack: own.attack, idle: own.idle }),
    },
  },
  duellists: {
    cast: {
      plain: () => own.duellist(),
      flincher: () => own.duellist({ flinch: true }),
      hider: () => own.duellist({ cover: true, flinch: true, burstTime: 1.2 }),
      slotted: () => own.duellist({ attack: own.attack, footwork: own.footwork }),
      short: () => ({ ...own.duellist({ flank: false }), weapon: { range: cells(1) }, runSpeed: cells(2) }),
    },
    squad: 'rose',
  },
  wrappers: {
    cast: {
      'shooter-wrapped': () => own.wrapped(shooter(COVER)),
      'guard-wrapped': () => own.wrapped(guard({ route: ROUTE })),
    },
  },
  // With no squad they take turns by other means, and in a crowd they are held up.
  mob: { cast: Object.fromEntries('abcdef'.split('').map((id) => [`rusher-${id}`, () => rusher()])), scatters: true },
  rainy: {
    cast: { ann: () => walker(1, at(20, 4)), bob: () => walker(0.5, at(10, 8)), cat: () => walker(2, at(2, 4)) },
    setUp: weather,
  },
  modal: { cast: { warden: () => warden, deputy: () => warden, skirmisher: () => skirmisher }, squad: 'jade' },
  telegraphers: {
    cast: {
      telegrapher: inTurn(
        () => new b.Sequence([new b.InRange(), new b.WindUp(0.8), new b.TakeAim(0.5), new b.Volley(), new b.Reload()]),
      ),
    },
  },
  acrobats: {
    cast: {
      acrobat: inTurn(
        (agent) => new b.Leap({ x: agent.x + 60, y: agent.y }, { seconds: 1 }),
        () => new b.Race([new b.Vanish(), new b.Wait(1)]),
        (agent) =>
          new b.Race([new b.Follow(agent.world.players[0], { offset: at(-1, 1), patience: 2 }), new b.Wait(2)]),
      ),
      blinker: once(() => new b.Repeat((lap) => new b.Teleport(ROUTE[lap % 3]))),
    },
  },
  enchanted: {
    cast: {
      mortal: () => ({ ...inTurn(() => new b.Chase())(), health: 30, dying: () => new b.Pose('falling', 2) }),
      breaker: () => ({ ...inTurn(() => new b.Patrol(ROUTE))(), movement: { breaks: { door: 1 } } }),
      gun: inTurn(() => new b.AimAtPlayer()),
    },
    squad: 'opal',
    parts: { gun: 'breaker' },
    enchants: true,
  },
  circlers: {
    cast: { circler: inTurn(() => new b.Sequence([new b.InRange(), new b.KeepCircling(), new b.Wait(0.5)])) },
  },
  embattled: {
    cast: { surveyor: () => surveyor, marcher: () => marcher, gunner: () => gunner, dodger: () => dodger },
    searchBudget: 1000,
    setUp: battle,
  },
  platformed: {
    cast: { pacer: () => pacer, frog: () => frog, bat: () => bat, thrower: () => thrower, climber: () => climber },
    rows: STOREYS,
    scatters: true,
    setUp: platforms,
  },
  // With a slow weapon, a throw has to wait.
  lobbing: { cast: { slinger: () => ({ ...thrower, weapon: { rate: 0.5 } }) }, rows: STOREYS, setUp: platforms },
};

function fail() {
  throw new TypeError('meant to fail');
}
