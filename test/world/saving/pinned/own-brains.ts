// Tasks and scripts as a user would write them. The fixtures hold their saves, so add to this file but change nothing.
import * as b from 'baddies';

class Vector2 {
  x = 0;
  y = 0;
}

/** Keeps every kind of plain data in its fields, and reports them all in an event. */
class Hoard extends b.Task {
  static label = 'Hoard';
  count = 0;
  drift = new Vector2();
  places = [];
  seen = new Set();
  tally = new Map();
  odd = undefined;
  met = undefined;
  notes = undefined;

  start() {
    const { agent } = this;
    this.odd = [NaN, -Infinity, -0, undefined, null, '~tilde', true];
    this.met = { player: agent.world.players[0], body: agent.world.players[0].body, self: agent, last: agent.contact };
    this.notes = agent.data;
    agent.aim(this, { x: 400, y: 150 });
    this.setAlarm(0.7);
  }

  update(dt) {
    this.drift.x += dt;
    this.agent.steer(this, { x: 40 * Math.cos(this.drift.x), y: 40 * Math.sin(this.drift.x) });
  }

  onAlarm() {
    const { agent, met } = this;
    this.places.push({ x: Math.round(agent.x), y: Math.round(agent.y) });
    this.seen.add(this.random.pick(['north', 'south', 'east']));
    this.tally.set(met.player, ++this.count);
    this.notes.rings++;
    const same = [met.body === met.player.body, met.self === agent, Object.is(this.odd[2], -0)];
    agent.emit('note', { note: [this.places, this.seen, this.tally, this.odd.map(String), met.last, same] });
    if (this.count === 5) this.complete(this.count);
    else this.setAlarm(0.7);
  }
}

/** Has no label, so a save knows it by its class and its fields. */
class Fuse extends b.Task {
  burnt = 0;

  update(dt) {
    this.burnt += dt;
    if (this.burnt > 0.6) throw new RangeError('burnt out');
  }
}

/** Holds a subscription, which it has to make again. */
class CountShots extends b.Task {
  static label = 'CountShots';
  shots = 0;
  subscription = undefined;

  start() {
    this.onRestore();
  }

  onRestore() {
    this.subscription = this.agent.world.on('shot').subscribe(() => ++this.shots === 3 && this.complete(this.shots));
  }

  stop() {
    this.subscription?.unsubscribe();
  }
}

async function scheme(s) {
  const { agent } = s;
  const roll = s.random.between(0.3, 0.9);
  const company = await s.start(new b.Do(({ world }) => world.agents.length));
  const failure = await s.start(new Fuse()).catch((error) => `${error.name}: ${error.message}`);
  agent.data.laps.push(agent.ammo);
  agent.data.laps.splice(0, agent.data.laps.length - 3);
  const both = await s.start(new b.Parallel({ quick: new b.Do(() => roll), slow: new b.Wait(roll) }));
  const fired = agent.fire();
  const { winner } = await s.start(new b.Race({ hoard: new Hoard(), shots: new CountShots() }));
  agent.emit('note', { note: [company, failure, both.quick, fired, winner] });
}

/** Goes on speaking of an agent that it has removed. */
async function summon(s) {
  const type = { brain: () => new b.Wait(Infinity) };
  const imp = await s.start(new b.Do(({ world, x, y }) => world.spawn({ x, y }, type)));
  await s.start(new b.Do(({ world }) => world.remove(imp)));
  await s.start(new b.Wait(2));
  await s.start(new b.Do((agent) => agent.emit('note', { note: [imp.id, imp.team, imp.x, imp.y, imp.removed] })));
}

export const schemer = {
  data: { rings: 0, laps: [], keys: new Set(['red']), debts: new Map([['ann', { owed: 3 }]]) },
  weapon: { magazine: 100 },
  brain: () =>
    new b.Interrupt(new b.Repeat(() => new b.Script(scheme, { name: 'scheme' })), [
      { when: () => new b.Notice(['hit']), run: (hit) => recoil(hit) },
      { when: () => new b.Notice(['noise']), run: (noise) => new b.Sequence([forget(), new b.Face(noise.position)]) },
    ]),
};

const forget = () => new b.Do((agent) => agent.takeLead());
const recoil = (hit) => new b.Sequence([forget(), new b.StepBack(hit.position, { seconds: 0.5, speed: 'walk' })]);

export const summoner = { brain: () => new b.Repeat(() => new b.Script(summon, { name: 'summon' })) };

export const sentinel = b.definePreset({
  name: 'sentinel',
  options: { shots: 2 },
  traits: { senseInterval: 0.3, sight: { angle: 2 * Math.PI }, weapon: { rate: 1.5, magazine: 5 } },
  brain: ({ shots }, agent) =>
    new b.Repeat(
      () =>
        new b.Sequence([
          new b.WaitFor(agent.world.on('hit')),
          new b.Race([new b.Repeat(() => new b.PullTrigger(), { times: shots }), new b.AimAtPlayer()]),
          new b.Reload(),
        ]),
    ),
});

/** Has what version 2 added for a game's own brains: linked data, locals for parts of it, named steps and first times. */
export const keeper = {
  data: { log: [1, 2, 3, 4, 5], spare: true },
  brain: () =>
    new b.Repeat(
      () =>
        new b.Script(async (s) => {
          const { data } = s.agent;
          delete data.spare;
          const log = await s.start(new b.Do(() => data.log, { name: 'open' }));
          const ring = await s.start(new b.Do(() => ((link) => Object.assign(link, { next: link }))({ lap: 0 })));
          for (; ring.next.lap < 5; ring.lap++) {
            log[ring.lap] += s.agent.firstTime(`lap ${ring.lap}`) ? 10 : 1;
            await s.start(new b.Wait(0.5));
          }
        }),
    ),
};
