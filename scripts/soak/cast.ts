import type { Subject } from 'rxjs';
import {
  cells,
  Choose,
  Dash,
  Do,
  FindSpot,
  FollowPath,
  HoldToken,
  Hunt,
  Pose,
  Volley,
  Wait,
  WaitFor,
  WalkAround,
} from 'baddies';
import {
  Chase,
  Follow,
  Interrupt,
  Leap,
  Modes,
  Parallel,
  Race,
  Repeat,
  Script,
  Sequence,
  Teleport,
  Vanish,
} from 'baddies';
import type { Agent, EnemyType, Grid, Point, Random, ScriptContext, TaskFor, World } from 'baddies';
import { creep, Director, Flight, Wave } from 'baddies/encounters';
import {
  chaser,
  coward,
  goodSense,
  guard,
  orbiter,
  rusher,
  shooter,
  sniper,
  swarmer,
  trooper,
  turret,
} from 'baddies/presets';
import { defineBullet, definePattern, Dodge, FirePattern, SpotBullet } from 'baddies/projectiles';
import { ON_PURPOSE } from './watchdog.js';

export const ROCKET = defineBullet({ name: 'rocket', homing: 3, lifetime: 3, blast: { radius: cells(1.5) } });
const DART = defineBullet({
  name: 'dart',
  lifetime: 2,
  steps: [{ wait: 0.4 }, { turn: 0, from: 'target', seconds: 0.3 }],
});
const FLOWER = definePattern([
  { repeat: 3, steps: [{ fire: DART, count: { random: [2, 5] }, damage: 2 }, { wait: 0.3 }] },
]);

/** Every kind of enemy in the soak, with options by chance. `places` are three points on open ground. */
export function castOf(random: Random, places: readonly Point[], bell: Subject<void>): Record<string, EnemyType> {
  const movement = { costs: { lava: 30 }, opens: ['door'] };
  const maybe = (): boolean => random.next() < 0.5;
  return {
    shooter: shooter({ cover: maybe(), flinch: maybe(), movement }),
    rebel: shooter({ team: 'rebels', weapon: { pellets: 3, bulletSpeed: cells(12) } }),
    chaser: chaser(maybe() ? { leash: cells(6) } : {}),
    coward: coward(),
    guard: guard({ route: places }),
    hunter: guard({
      route: places,
      movement,
      alarms: places.slice(0, 1),
      sight: { noticeTime: 2 },
      search: (place) => new Hunt(place, { seconds: 20 }),
    }),
    sentry: guard(),
    orbiter: orbiter({ movement: { flies: maybe() } }),
    swarmer: swarmer(maybe() ? { movement } : {}),
    trooper: trooper(),
    rusher: rusher(),
    sniper: sniper(),
    turret: turret({ pattern: random.pick(['burst', 'fan', 'ring', 'spiral'] as const) }),
    boss: { separation: cells(1), weapon: { magazine: Infinity }, brain: () => new Repeat(() => new Script(showOff)) },
    sapper: chaser({ movement: { breaks: { door: 2 } }, dying: () => new Pose('fall', 1) }),
    escort: { priority: (_, { x }) => x, brain: escort },
    imp: { armour: ({ damage }) => damage / 2, brain: () => new Repeat(() => new Script(caper)) },
    listener: { team: 'civilians', brain: () => new Repeat(() => new Race([new WaitFor(bell), new WalkAround()])) },
    thrower: { brain: () => new Script(throwWithToken) },
  };
}

/** They bring in a few more, beside those that the host spawns. */
export function encountersOn(grid: Grid): TaskFor<unknown, World> {
  const shared = { makeBody: (place: Point) => place, most: 4, squad: 'red' };
  const roster = [swarmer(), rusher(), shooter()].map((type, i) => ({ type, cost: 1 + 2 * i }));
  const movement = { breaks: { door: 20 } };
  const marcher = creep({
    route: [grid.centreOf(19, 31), grid.centreOf(19, 19)],
    goal: grid.centreOf(31, 31),
    movement,
  });
  const curve = [grid.centreOf(-2, 5), grid.centreOf(30, 40), grid.centreOf(62, 20)];
  return new Parallel([
    new Director({ roster, ...shared, growthTime: Infinity }),
    new Repeat(() => new Race([new Wait(90), new Wave({ enemies: [{ type: marcher, count: 3 }], ...shared })])),
    new Repeat(() => new Flight({ type: turret(), count: 3, curve, makeBody: shared.makeBody })),
  ]);
}

/** It walks beside a player until that one is out of reach, then runs at whom it has seen. It dodges bullets throughout. */
function escort(): TaskFor<unknown, Agent> {
  const modes = new Modes({
    ...goodSense(),
    follow: {
      when: (me) => me.contact?.target && me.cooldown('followed') === 0,
      run: (me, { target }) =>
        new Sequence([
          new Race([new Wait(15), new Follow(target!, { offset: { x: -32, y: 40 }, patience: 2 })]),
          new Do(() => me.setCooldown('followed', 10)),
        ]),
    },
    chase: { lead: true, alert: 'combat', run: () => new Race([new Wait(2), new Chase()]) },
    wander: { alert: 'calm', resume: true, run: () => new WalkAround() },
  });
  return new Interrupt(modes, [{ when: () => new SpotBullet(), run: (bullet) => new Dodge(bullet) }]);
}

async function showOff(s: ScriptContext<Agent>): Promise<void> {
  const angle = s.random.between(-Math.PI, Math.PI);
  await s.start(
    new Choose({
      charge: { weight: 2, cooldown: 2, run: () => new Sequence([new Pose('windup', 0.3), new Dash(angle)]) },
      spray: { cooldown: 3, run: () => new Volley({ rounds: 3, bullets: 5 }) },
      bloom: { cooldown: 10, run: () => new FirePattern(FLOWER) },
      roam: { cooldown: 1, run: () => new Script(roam) },
    }),
  );
  s.agent.setTraits({ runSpeed: cells(s.random.pick([3, 5])) });
}

async function roam(s: ScriptContext<Agent>): Promise<void> {
  const spot = await s.start(new FindSpot({ range: cells(6), score: ({ openness }) => openness }));
  if (spot) await s.start(new FollowPath((agent) => agent.findPath(spot)));
}

async function caper(s: ScriptContext<Agent>): Promise<void> {
  const spot = await s.start(new FindSpot({ range: cells(6), reachable: false, score: ({ openness }) => openness }));
  if (spot) await (s.random.next() < 0.5 ? s.start(new Leap(spot)) : s.start(new Teleport(spot)));
  await s.start(new Race([new Vanish(), new WalkAround(), new Wait(2)]));
}

async function throwWithToken(s: ScriptContext<Agent>): Promise<void> {
  const blunder = new Do(() => {
    throw new Error(ON_PURPOSE);
  });
  await s.start(new Race([new WalkAround(), new HoldToken(new Sequence([new Wait(s.random.between(0, 2)), blunder]))]));
}
