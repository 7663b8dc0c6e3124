import { Subject } from 'rxjs';
import { cells, Repeat, World } from 'baddies';
import type { Agent, EffectOptions, Point, Random, Snapshot, Vector } from 'baddies';
import { shooter, turret } from 'baddies/presets';
import { projectiles, type Bullets } from 'baddies/projectiles';
import { RandomStream } from '../../src/core/random.js';
import { ROCKET } from './cast.js';
import { medics, minelayer } from './own-code.js';
import type { Setting } from './setting.js';
import { Watchdog } from './watchdog.js';

/** A world, and a host that does everything to it that a host might. */
export class Chaos {
  readonly world: World;
  /** Some brains wait on this, which shows whether they let go of it. */
  readonly bell = new Subject<void>();
  readonly counts = new Map<string, number>();
  readonly setting: Setting;
  readonly watchdog: Watchdog;
  readonly #random: Random;
  readonly #bullets: Bullets;
  /** The rest of each player's walk, by its body. */
  readonly #walks = new WeakMap<Point, Point[]>();
  #past: { readonly snapshot: Snapshot; readonly checksum: number } | undefined;

  constructor(seed: number, Setting: new (random: Random) => Setting) {
    this.#random = new RandomStream(seed, 'chaos');
    const setting = (this.setting = new Setting(this.#random));
    const watchdog = (this.watchdog = new Watchdog(setting));
    const options = { terrain: setting.grid, seed, maxDelta: 2, saveable: true, neutrals: ['civilians'] };
    const world = (this.world = new World({ ...options, ...watchdog.handlers }));
    world.squad('blue').tokens = 2;
    watchdog.listenTo(world);
    for (let i = 0; i < 3; i++) this.#addPlayer();
    this.#bullets = world.use(projectiles());
    world.use(medics);
    world.run(() => new Repeat(minelayer), { id: 'mines' });
    setting.begin(world);
  }

  /** What should have happened by the end of a run, and has not. */
  get untried(): string[] {
    const hasHappened = (name: string): boolean => this.counts.has(name) || this.watchdog.events.has(name);
    return this.setting.expected.filter((name) => !hasHappened(name));
  }

  /** Does this frame's mischief, and returns its length. */
  async meddle(): Promise<number> {
    const { world, setting } = this;
    const { population, grid } = setting;
    const random = this.#random;
    const dt = random.next() < 0.005 ? random.pick([0, 1e-9, 0.5, 2]) : random.between(1 / 144, 1 / 20);
    const every = (seconds: number, name: string): boolean => random.next() < dt / seconds && this.#count(name);
    // Each agent meets as much of this in a small game as in a large one.
    const toSomeone = (seconds: number, name: string): boolean => every(seconds / population, name);
    // The oldest quarter is spared, so that some live long enough to be found stuck.
    const anyone = (): Agent => random.pick(world.agents.slice(population / 4));

    while (world.agents.length < population && this.#count('spawns')) this.#spawn();
    for (const { body } of world.players) this.#walk(body, this.#walks.get(body)!, dt);
    if (toSomeone(160, 'removals')) world.remove(anyone());
    if (toSomeone(40, 'hits')) anyone().hit(random.pick(world.players), 30);
    if (toSomeone(800, 'shoves'))
      Object.assign(anyone().body, setting.anywhere(), { x: random.between(0, grid.columns * grid.cellSize) });
    if (toSomeone(1600, 'brain swaps')) anyone().setBrain(shooter().brain);
    if (toSomeone(400, 'focuses')) anyone().focus(random.pick(world.players), { seconds: random.between(0, 8) });
    if (toSomeone(800, 'parts')) this.#attachPart(anyone());
    if (toSomeone(400, 'rockets')) {
      const source = random.pick(world.players);
      this.#bullets.fire({ x: source.x, y: source.y, angle: random.between(0, 7), source, bullet: ROCKET });
    }
    setting.meddle(every, anyone);
    if (every(5, 'blasts')) world.noise({ ...setting.anywhere(), radius: cells(random.between(1, 40)), duration: 1 });
    if (every(1, 'bells')) this.bell.next();
    if (every(4, 'teleports')) {
      const { body } = random.pick(world.players);
      Object.assign(body, setting.anywhere());
      this.#walks.set(body, []);
    }
    if (every(30, 'players replaced')) {
      world.remove(random.pick(world.players));
      this.#addPlayer();
    }
    if (toSomeone(240, 'pushes')) anyone().push({ x: random.between(-400, 400), y: random.between(-400, 400) });
    if (toSomeone(24, 'effects')) this.#enchant(anyone());
    if (toSomeone(400, 'memories wiped')) anyone().forget();
    if (every(5, 'clues')) world.addClue(setting.anywhere(), { kind: 'body' });
    if (world.clues.length > 5) world.clues[0]!.remove();
    if (every(60 * setting.share, 'saves restored')) {
      const checksum = world.checksum();
      await world.restore(JSON.parse(JSON.stringify(world.save())) as never);
      this.watchdog.expectChecksum(world, checksum, 'a restore');
    }
    if (every(2, 'snapshots')) this.#past = { snapshot: world.snapshot(), checksum: world.checksum() };
    if (this.#past && every(10, 'rewinds')) {
      await world.rewind(this.#past.snapshot);
      this.watchdog.expectChecksum(world, this.#past.checksum, 'a rewind');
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

  #attachPart(carrier: Agent): void {
    const id = `part-${this.counts.get('parts')}`;
    const place = { x: carrier.x, y: carrier.y - carrier.radius };
    if (!carrier.dying) this.watchdog.adopt(this.world.spawn(place, turret(), { id, attachTo: carrier }));
  }

  #addPlayer(): void {
    this.#walks.set(this.world.addPlayer(this.setting.anywhere()).body, []);
  }

  #walk(body: Vector, walk: Point[], dt: number): void {
    if (walk.length === 0) walk.push(...this.setting.stroll(body));
    const { x, y } = walk[0] ?? body;
    const share = Math.min(1, (150 * dt) / Math.hypot(x - body.x, y - body.y) || 1);
    body.x += (x - body.x) * (dt > 0 ? share : 0);
    body.y += (y - body.y) * (dt > 0 ? share : 0);
    if (dt > 0 && share === 1) walk.shift();
  }

  #spawn(): void {
    const { world, setting } = this;
    const random = this.#random;
    const types = setting.cast(this.bell);
    const kind = random.pick(Object.keys(types));
    const id = `${kind}-${this.counts.get('spawns')}`;
    const options = { id, squad: random.pick(['red', 'blue']), place: setting.place };
    this.watchdog.adopt(world.spawn(setting.anywhere(), types[kind]!, options));
  }
}
