import * as b from 'baddies';
import { rusher, shooter } from 'baddies/presets';
import { hopper, lobber, sideView, swooper, walker, WalkPlatform } from 'baddies/side-view';
import { drawGame, playtest } from 'baddies/testing';
import { describe, expect, test } from 'vitest';
import { entryOf, SIDE_CAST } from '../../examples/simulate/cast.js';
import { LEGEND } from './level.js';

const JUMPER = { jumpHeight: b.cells(3.3) };
const SHORT = { sideView: sideView(), seconds: 0.1 };

async function gamesOf(type, options) {
  const games: any[] = [];
  await playtest(type, { ...SHORT, skip: ['calms-down'], ...options, onGame: (game) => games.push(game) });
  return games;
}

test.each([
  ...Object.keys(SIDE_CAST).map((name) => [name, 'climbs', 103]),
  ...['shooter', 'guard', 'rusher'].map((name) => [name, 'jumps', 101]),
  // One noise after another must not have it crouch in the air, and bounce.
  ['hopper', 'climbs', 900074],
] as [never, 'climbs' | 'jumps', number][])(
  'the %s (%s) keeps every rule in a fixed sample of games',
  async (name, side, seed) => {
    const [type, options] = entryOf(name, side);
    expect((await playtest(type, { ...options, seed, games: 3 })).faults).toEqual([]);
  },
  30_000,
);

describe('the scenes', () => {
  test('have pits, ledges, ladders, slopes and hazards, and start everyone on their feet', async () => {
    const games = await gamesOf(walker({ walkSpeed: 1, height: b.cells(1.4) }), {
      games: 16,
      tricks: ['camp'],
      adjust: (scene) => ({ ...scene, twists: [] }),
    });
    const letters = games.flatMap(({ scene }) => scene.map).join('');
    for (const letter of '-H/\\~') expect(letters).toContain(letter);
    expect(games.some(({ scene }) => scene.map.at(-1).includes('.'))).toBe(true);
    expect(games.flatMap(({ events }) => events).filter(({ event }) => event.type === 'falling')).toEqual([]);
  });

  test("are made of the game's own materials", async () => {
    const [game] = await gamesOf(walker(), { games: 1, sideView: sideView({ oneWay: ['plank'] }) });
    expect(game.scene.legend['-']).toEqual({ material: 'plank' });
  });

  test('on a level keep its pit open, and have players who jump it', async () => {
    const rows = [
      ...Array<string>(6).fill('.'.repeat(24)),
      '.....---................',
      '.'.repeat(24),
      '###########..###########',
    ];
    const level = b.Grid.fromRows(rows, { cellSize: 1, legend: LEGEND });
    const games = await gamesOf(rusher(JUMPER), { level, games: 4, count: 1, seconds: 12, tricks: ['raid', 'kite'] });
    const trail = games.flatMap(({ trails }) => trails.flat());
    expect(games[0].scene.map.at(-1)).toBe(`#${'.'.repeat(24)}#`);
    expect(trail.some(({ x, y }) => x > 11.5 && x < 12.5 && y < 7.5)).toBe(true);
    expect(Math.max(...trail.map(({ y }) => y))).toBeCloseTo(7.65);
    expect(drawGame(games[0])).toContain('<polygon');
  });
});

test.each([walker(), hopper(), swooper(), lobber(), shooter(JUMPER), shooter({ systems: [sideView()] })])(
  'side-view type %# is refused without the option',
  async (type) => {
    await expect(playtest(type)).rejects.toThrow('give playtest the option sideView: sideView()');
  },
);

test.each([true, null, sideView, b.defineSystem({ name: 'rain' })])('bad sideView %# is refused', async (given) => {
  await expect(playtest(walker(), { sideView: given as never })).rejects.toThrow(
    'playtest: sideView must be what sideView() returns',
  );
});

describe('a planted fault', () => {
  const eachTick = (act) =>
    new (class extends b.Task {
      update() {
        act(this.agent, this);
      }
    })();
  const beside = (type, act) => ({ ...type, brain: (me) => new b.Race([type.brain(me), eachTick(act)]) });
  const still = { brain: () => new b.Wait(Infinity) };

  /** Plays one scene, with an enemy on each E and a player who camps on P. */
  async function faultsOn(rows, type, { twists = [], firesEvery = 1 }: any = {}) {
    const map = [...Array<string>(5).fill('.'.repeat(rows[0].length)), ...rows].map((line) => `#${line}#`);
    const find = (letter) =>
      map.flatMap((line, row) => Array.from(line).flatMap((one, column) => (one === letter ? { column, row } : [])));
    const adjust = (scene) => ({
      ...scene,
      hz: 30,
      map,
      squad: false,
      twists: twists.map((twist) => ({ enemy: 0, places: [], ...twist })),
      enemies: find('E').map((place) => ({ ...place, size: 1, facing: 0 })),
      players: find('P').map((place) => ({ ...place, trick: 'camp', visibility: 1, firesEvery, damage: 0 })),
    });
    const { faults } = await playtest(type, { sideView: sideView(), seed: 2, games: 1, adjust });
    return faults.map(({ rule, message }) => `${rule}: ${message}`).join('\n');
  }

  const FLAT = ['..E.....P...', '############'];
  const GAP = ['..E........P..', '######..######'];
  const CHASM = ['..E..........P', '###........###'];
  const strike = () => new b.Sequence([new b.Race([new b.InRange(), new b.Chase()]), new b.Strike(), new b.Wait(0.5)]);
  const canWalkUp = (me) => me.seesPlayer && me.terrain.canWalk(me, me.contact.position, 0);
  const modes: any = {
    attack: { when: canWalkUp, alert: 'combat', run: strike },
    patrol: { alert: 'calm', run: () => new WalkPlatform() },
  };
  /** It strikes whom it can walk to, and never jumps or climbs, whatever its traits. */
  const plodder = (traits) => ({ ...traits, weapon: { range: b.cells(1) }, brain: () => new b.Modes(modes) });
  /** It looks for a way only once. */
  const givesUp = {
    ...plodder({ sight: { throughWalls: true } }),
    brain: () =>
      new b.Script(async (s: any) => {
        await s.start(new b.Sequence([new b.Wait(0.6), new b.SpotPlayer()]));
        s.agent.setAlert('combat');
        await s.start(canWalkUp(s.agent) ? new b.Repeat(strike) : new b.Wait(Infinity));
      }),
  };

  test('is found in one that could jump a gap to its attacker, but not in one that could not', async () => {
    expect(await faultsOn(GAP, plodder(JUMPER))).toMatch(/fights-back: .* could have attacked/);
    expect(await faultsOn(GAP, plodder({}))).toBe('');
    expect(await faultsOn(CHASM, plodder(JUMPER))).toBe('');
  });

  test('is found in one that could climb to its attacker, but not in one that could not', async () => {
    const TOWER = [
      '.........P..',
      '------H-----',
      ...Array<string>(4).fill('......H.....'),
      '..E...H.....',
      '############',
    ];
    expect(await faultsOn(TOWER, plodder({ climbs: true }))).toMatch(/fights-back: .* could have attacked/);
    expect(await faultsOn(TOWER, plodder(JUMPER))).toBe('');
  });

  test('is found in one that stays under fire with cover a jump away', async () => {
    const rows = ['.....#.............', '.....#E..........P.', '########.......####'];
    expect(await faultsOn(rows, plodder(JUMPER))).toMatch(/fights-back: .* stayed in it/);
  });

  test('is found in one that throws itself into a pit, but not when the floor gives way under it', async () => {
    const lemming = {
      brain: () =>
        new b.Repeat(() => new b.Sequence([new b.Wait(1), new b.Do((me: any) => me.push({ x: 600, y: 0 }))])),
    };
    expect(await faultsOn(CHASM, lemming, { firesEvery: 0 })).toMatch('keeps-going: enemy-0 fell out of the map');
    const twists = [{ kind: 'collapse', at: 1, places: [{ column: 3, row: 6 }] }];
    expect(await faultsOn(CHASM, still, { firesEvery: 0, twists })).toBe('');
  });

  describe('with a fire ahead', () => {
    const FIRE = { firesEvery: 0, twists: [{ kind: 'fire', at: 0.5 }] };
    const runner = (speed, run) => ({
      ...JUMPER,
      runSpeed: b.cells(speed),
      sight: [],
      brain: (me) => new b.Sequence([run(me), new b.Wait(99)]),
    });

    test('is found in one that walks through it, where a ledge leads over it', async () => {
      const rows = ['...----------.......', '.E.................P', '####################'];
      const walk = () =>
        new b.Race([new b.Wait(4), eachTick((me, task) => me.steer(task, { x: me.stats.runSpeed, y: 0 }))]);
      expect(await faultsOn(rows, runner(3, walk), FIRE)).toContain('walked through a fire');
    });

    test('is not found in one whose jump over it goes through the flames', async () => {
      const rows = ['.E.................P', '####################'];
      const go = (me) => new b.FindPath({ x: me.x + 14 * me.world.unit, y: me.y });
      expect(await faultsOn(rows, runner(8, go), FIRE)).toBe('');
    });
  });

  test.each([
    ['avoids-harm', 'stands in a fire', FLAT, still, { firesEvery: 0, twists: [{ kind: 'fire', at: 1 }] }],
    [
      'steady',
      'flips to and fro',
      FLAT,
      beside(still, (me, task) => me.aim(task, me.facing === 0 ? Math.PI : 0)),
      { firesEvery: 0 },
    ],
    [
      'keeps-going',
      'sits inside the player',
      FLAT,
      { brain: (me) => new b.Sequence([new b.FindPath(me.world.players[0]), new b.Wait(99)]) },
      { firesEvery: 0 },
    ],
    [
      'calms-down',
      'never gives up',
      FLAT,
      beside(still, (me) => me.setAlert('combat')),
      { twists: [{ kind: 'leave', at: 1, places: [{ column: 9, row: 5 }] }] },
    ],
    [
      'spares-friends',
      'throws through an ally',
      ['.E.E......P.', '############'],
      beside(still, (me) => me.fire({ angle: -0.1, speed: 900, gravity: 1280 })),
      { firesEvery: 0 },
    ],
    [
      'adapts',
      'ignores a wall that has gone',
      ['.E..#...P...', '############'],
      givesUp,
      { firesEvery: 0, twists: [{ kind: 'open', at: 1, places: [{ column: 5, row: 5 }] }] },
    ],
  ])('under %s is found in one that %s', async (rule, _, rows, type, options) => {
    expect(await faultsOn(rows, type, options)).toContain(`${rule}: `);
  });
});
