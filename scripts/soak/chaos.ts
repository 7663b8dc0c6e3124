import { Subject } from 'rxjs';
import { cells, Grid, World } from 'baddies';
import type { Agent, Cell, EffectOptions, Point, Random, Snapshot, Vector } from 'baddies';
import { shooter } from 'baddies/presets';
import { projectiles } from 'baddies/projectiles';
import { RandomStream } from '../../src/core/random.js';
import { castOf, encountersOn } from './cast.js';
import type { Watchdog } from './watchdog.js';

/** The map is this many rooms across and down, each this many cells across, with a door in each wall. */
const ROOMS = 5;
const ROOM = 12;
const POPULATION = 80;

/** A world, and a host that does everything to it that a host might. */
export class Chaos {
  readonly world: World;
  /** Some brains wait on this, which shows whether they let go of it. */
  readonly bell = new Subject<void>();
  readonly counts = new Map<string, number>();
  readonly #random: Random;
  readonly #watchdog: Watchdog;
  readonly #grid: Grid;
  readonly #doors: [column: number, row: number][] = [];
  /** The rest of each player's walk, by its body. */
  readonly #walks = new WeakMap<Point, Point[]>();
  #past: { readonly snapshot: Snapshot; readonly checksum: number } | undefined;

  constructor(seed: number, watchdog: Watchdog) {
    this.#random = new RandomStream(seed, 'chaos');
    this.#watchdog = watchdog;
    const size = ROOMS * ROOM;
    this.#grid = Grid.from({ columns: size, rows: size, cell: (column, row) => this.#layCell(column, row) });
    this.world = new World({
      terrain: this.#grid,
      seed,
      maxDelta: 2,
      saveable: true,
      neutrals: ['civilians'],
      ...watchdog.handlers,
    });
    this.world
      .on('atDoor')
      .subscribe(({ column, row }) => this.#random.next() < 0.7 && this.#grid.set(column, row, false));
    this.world.squad('blue').tokens = 2;
    watchdog.listenTo(this.world);
    for (let i = 0; i < 3; i++) this.#addPlayer();
    this.world.use(projectiles());
    this.world.run(() => encountersOn(this.#grid), { id: 'encounters' });
  }

  #layCell(column: number, row: number): Cell {
    const [across, down] = [column % ROOM, row % ROOM];
    const isDoor = column > 0 && row > 0 && ((across === 0 && down === 6) || (across === 6 && down === 0));
    if (isDoor) this.#doors.push([column, row]);
    if (isDoor) return { material: 'door' };
    if (across === 0 || down === 0) return true;
    if (across % 3 !== 0 || down % 3 !== 0) return false;
    return this.#random.pick<Cell>([true, true, true, { blocksWalking: true }, { material: 'lava' }, false]);
  }

  /** Does this frame's mischief, and returns its length. */
  async meddle(): Promise<number> {
    const { world } = this;
    const random = this.#random;
    const dt = random.next() < 0.005 ? random.pick([0, 1e-9, 0.5, 2]) : random.between(1 / 144, 1 / 20);
    const every = (seconds: number, name: string): boolean => random.next() < dt / seconds && this.#count(name);
    // The oldest quarter is spared, so that some live long enough to be found stuck.
    const anyone = (): Agent => random.pick(world.agents.slice(POPULATION / 4));

    while (world.agents.length < POPULATION && this.#count('spawns')) this.#spawn();
    for (const { body } of world.players) this.#walk(body, this.#walks.get(body)!, dt);
    if (every(2, 'removals')) world.remove(anyone());
    if (every(0.5, 'hits')) anyone().hit(random.pick(world.players), 30);
    if (every(10, 'shoves'))
      Object.assign(anyone().body, this.#anywhere(), { x: random.between(0, ROOMS * ROOM * 32) });
    if (every(20, 'brain swaps')) anyone().setBrain(shooter().brain);
    if (every(0.5, 'doors moved')) this.#grid.set(...random.pick(this.#doors), random.next() < 0.3);
    if (every(5, 'blasts')) world.noise({ ...this.#anywhere(), radius: cells(random.between(1, 40)), duration: 1 });
    if (every(1, 'bells')) this.bell.next();
    if (every(4, 'teleports')) {
      const { body } = random.pick(world.players);
      Object.assign(body, this.#anywhere());
      this.#walks.set(body, []);
    }
    if (every(30, 'players replaced')) {
      world.remove(random.pick(world.players));
      this.#addPlayer();
    }
    if (every(3, 'pushes')) anyone().push({ x: random.between(-400, 400), y: random.between(-400, 400) });
    if (every(0.3, 'effects')) this.#enchant(anyone());
    if (every(5, 'memories wiped')) anyone().forget();
    if (every(5, 'clues')) world.addClue(this.#anywhere(), { kind: 'body' });
    if (world.clues.length > 5) world.clues[0]!.remove();
    if (every(60, 'saves restored')) {
      const checksum = world.checksum();
      await world.restore(JSON.parse(JSON.stringify(world.save())) as never);
      this.#watchdog.expectChecksum(world, checksum, 'a restore');
    }
    if (every(2, 'snapshots')) this.#past = { snapshot: world.snapshot(), checksum: world.checksum() };
    if (this.#past && every(10, 'rewinds')) {
      await world.rewind(this.#past.snapshot);
      this.#watchdog.expectChecksum(world, this.#past.checksum, 'a rewind');
    }
    return dt;
  }

  #enchant(agent: Agent): void {
    const random = this.#random;
    const player = random.pick(this.world.players);
    const effects: Record<string, EffectOptions> = {
      pace: { timeScale: random.pick([0, 0.3, 2]) },
      stun: { stuns: true },
      fear: { fleesFrom: player },
      charm: { team: 'rebels' },
      taunt: { focusesOn: player },
      blindness: { traits: { sight: { range: cells(1) } } },
    };
    const name = random.pick(Object.keys(effects));
    agent.addEffect(name, { ...effects[name], seconds: random.between(0, 4) });
  }

  #count(name: string): true {
    this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
    return true;
  }

  #anywhere(): Vector {
    const cell = (): number => Math.floor(this.#random.between(0, ROOMS * ROOM));
    const [column, row] = [cell(), cell()];
    return this.#grid.isSolid(column, row) ? this.#anywhere() : { ...this.#grid.centreOf(column, row) };
  }

  #addPlayer(): void {
    this.#walks.set(this.world.addPlayer(this.#anywhere()).body, []);
  }

  #walk(body: Vector, walk: Point[], dt: number): void {
    if (walk.length === 0) walk.push(...this.#grid.findPath(body, this.#anywhere(), { radius: 11 }).points);
    const { x, y } = walk[0] ?? body;
    const share = Math.min(1, (150 * dt) / Math.hypot(x - body.x, y - body.y) || 1);
    body.x += (x - body.x) * (dt > 0 ? share : 0);
    body.y += (y - body.y) * (dt > 0 ? share : 0);
    if (dt > 0 && share === 1) walk.shift();
  }

  #spawn(): void {
    const random = this.#random;
    const route = [this.#anywhere(), this.#anywhere(), this.#anywhere()];
    const types = castOf(random, route, this.bell);
    const kind = random.pick(Object.keys(types));
    const id = `${kind}-${this.counts.get('spawns')}`;
    this.#watchdog.adopt(this.world.spawn(this.#anywhere(), types[kind]!, { id, squad: random.pick(['red', 'blue']) }));
  }
}
