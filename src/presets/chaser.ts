import {
  cells,
  distance,
  FindSpot,
  Modes,
  Parallel,
  Pursue,
  Script,
  SearchArea,
  Wait,
  type Agent,
  type Mode,
  type Preset,
  type ScriptContext,
} from '../index.js';
import { likeAShooter, shooterModes, type ShooterOptions } from './shooter.js';

const ELSEWHERE = { cells: 2 };

/** A shooter that never strolls again once alerted: with no lead, it runs about the place of its last contact. */
export const chaser: Preset<ShooterOptions> = /* @__PURE__ */ likeAShooter('chaser', (options) => {
  const { wander, ...hunting } = shooterModes(options);
  const prowl: Mode = {
    when: (me) => me.contact && (!me.contact.target || me.world.hostile(me, me.contact.target)),
    alert: 'searching',
    run: () => new Script(runAbout, { name: 'runAbout' }),
  };
  return Modes.onWake({ ...hunting, prowl, wander });
});

async function runAbout(s: ScriptContext<Agent>): Promise<void> {
  const from = { x: s.agent.x, y: s.agent.y };
  const options = { range: cells(s.random.between(4, 9)), speed: 'run' } as const;
  // The wait keeps it from spinning where there is nowhere to search.
  await s.start(new Parallel([new SearchArea(s.agent.contact!.position, options), new Wait(1)]));
  if (distance(s.agent, from) < s.agent.radius) await s.start(new SearchArea(from, options));
  if (s.agent.terrain.footholds && distance(s.agent, from) < s.agent.measure(ELSEWHERE)) await tryElsewhere(s);
}

/** With gravity a search keeps to one platform, which may be too small to run about on. */
async function tryElsewhere(s: ScriptContext<Agent>): Promise<void> {
  const { agent } = s;
  const spot = await s.start(new FindSpot({ filter: (place) => distance(agent, place) > agent.measure(ELSEWHERE) }));
  if (spot) await s.start(new Pursue(spot));
}
