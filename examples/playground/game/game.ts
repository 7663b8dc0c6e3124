import { cells, World } from 'baddies';
import type { Agent, EnemyType, Grid, Player, Point, WorldOptions } from 'baddies';
import type { Bullets } from 'baddies/projectiles';
import type { Kind, Recruit, Scene, Tuning } from '../scenes/scene.js';
import { listenForBarks } from './barks.js';
import { animateBoss, hostBoss } from './boss-host.js';
import { useBullets } from './bullets.js';
import { DANGER } from './colours.js';
import { roll } from './dice.js';
import { answerDoors, workDoors } from './doors.js';
import { Effects } from './effects.js';
import { pursueGoal } from './goal.js';
import { controlHero } from './hero.js';
import type { Controls } from './hero.js';
import { burn } from './lava.js';
import { entrances } from './places.js';
import { reactToEvents } from './reactions.js';
import { cutWires, hostSneaking } from './sneaking.js';
import { freshState, LONG_AGO } from './state.js';
import type { Body, State } from './state.js';
import { flyStones } from './stones.js';

export type Enemy = Agent<unknown, Body>;

export interface Snapshot {
  readonly state: State;
  readonly world: ReturnType<World['save']>;
}

/** The same in memory, for this game alone. It is much quicker to take. */
export interface Moment {
  readonly state: State;
  readonly world: ReturnType<World['snapshot']>;
}

/** After a stall, the game carries on from where it was rather than leaping ahead. */
const LONGEST_FRAME = 0.1;

/** One play of one scene. It knows nothing of the page. The library runs the enemies and the bullets, and all else is done here. */
export class Game {
  readonly world: World;
  /** The hero, as the world knows them. */
  readonly player: Player;
  readonly bullets: Bullets;
  readonly grid: Grid;
  /** The world units in a cell. */
  readonly cell: number;
  readonly state: State;
  effects: Effects;
  /** The milliseconds that the last `world.tick` took. */
  aiTime = 0;
  readonly #cast: Map<Recruit['id'], Recruit>;
  readonly #ownRules: (() => void) | undefined;

  constructor(
    readonly scene: Scene,
    public tuning: Tuning,
    report: Pick<WorldOptions, 'onError' | 'onWarning'> = {},
  ) {
    const { layout } = scene;
    this.grid = layout.newGrid?.() ?? layout.grid;
    this.cell = layout.grid.cellSize;
    this.state = freshState(layout);
    this.effects = new Effects(this.cell);
    this.#cast = new Map(layout.recruits.map((recruit) => [recruit.id, recruit]));
    this.world = new World({ terrain: this.grid, seed: 7, saveable: true, ...report });
    this.player = this.world.addPlayer(this.state.hero, {
      size: cells(0.6),
      runsAbove: cells(5.2),
      visibility: ({ cloaked, health }) => (cloaked || health <= 0 ? 0 : 1),
      footsteps: { walking: cells(0.9), running: cells(5), materials: { gravel: 4, carpet: 0.3 } },
    });
    this.bullets = useBullets(this);
    for (const recruit of layout.recruits) this.#spawn(recruit);
    reactToEvents(this);
    hostBoss(this);
    hostSneaking(this);
    answerDoors(this);
    listenForBarks(this);
    this.#ownRules = scene.host?.(this);
  }

  get enemies(): readonly Enemy[] {
    return this.world.agents as readonly Enemy[];
  }

  /** Plays one frame. The inspector pauses and slows the world, so the rest of the game follows the world's lead. */
  async frame(elapsed: number, controls: Controls): Promise<void> {
    const { world } = this;
    const seconds = Math.min(elapsed, LONGEST_FRAME);
    const dt = world.paused ? 0 : seconds * world.timeScale;
    if (dt > 0) {
      this.effects.update(dt);
      controlHero(this, controls, dt);
      cutWires(this);
      workDoors(this, dt);
      burn(this, dt);
      flyStones(this, dt);
      animateBoss(this, dt);
      this.#ownRules?.();
      pursueGoal(this);
    }
    const began = performance.now();
    await world.tick(seconds);
    this.aiTime = performance.now() - began;
  }

  /** Brings in enemies, away from the player. */
  reinforce(kinds: readonly Kind[]): Enemy[] {
    const { extras, hero } = this.state;
    const places = entrances(this.grid, hero);
    return kinds.map((kind) => {
      const { x, y } = places[Math.floor(roll(this.state) * places.length)] as Point;
      const id = `${kind}+${extras.length + 1}`;
      const recruit = { id, name: id, kind, x, y, squad: this.#squadOf(kind) };
      extras.push(recruit);
      this.effects.ring(recruit, DANGER, 1.5);
      return this.#spawn(recruit);
    });
  }

  /** An agent's figures are fixed when it is spawned, so each is made anew where it stands, as hurt as it was. */
  retune(tuning: Tuning): void {
    this.tuning = tuning;
    for (const old of this.enemies.slice()) {
      const { x, y, facing, health, contact, alert } = old;
      this.world.remove(old);
      const agent = Object.assign(this.#spawn(this.#recruit(old.id)), { facing, health });
      Object.assign(agent.body, { x, y });
      if (contact && alert !== 'calm') agent.tell(contact.position, contact.target);
    }
  }

  save(): Snapshot {
    return { state: structuredClone(this.state), world: this.world.save() };
  }

  async restore({ state, world }: Snapshot): Promise<void> {
    await this.world.restore(world, { respawn: (id) => this.#make(this.#recruit(id, state)) });
    this.#setState(state);
  }

  snapshot(): Moment {
    return { state: structuredClone(this.state), world: this.world.snapshot() };
  }

  /** A moment can be gone to any number of times, from before it or after. */
  async rewind({ state, world }: Moment): Promise<void> {
    await this.world.rewind(world);
    this.#setState(state);
  }

  #setState(state: State): void {
    // The world holds the hero's body, and the guards hold the panels, so those objects must stay the same ones.
    const { hero, panels } = this.state;
    Object.assign(hero, state.hero);
    panels.forEach((panel, index) => Object.assign(panel, state.panels[index]));
    Object.assign(this.state, structuredClone(state), { hero, panels });
    for (const { body } of this.enemies) body.firedAt = body.hurtAt = body.alertedAt = LONG_AGO;
    this.effects = new Effects(this.cell);
  }

  /** A newcomer joins the squad that its kind began in. */
  #squadOf(kind: Kind): string | undefined {
    return this.scene.layout.recruits.find((recruit) => recruit.kind === kind)?.squad;
  }

  #recruit(id: Recruit['id'], { extras } = this.state): Recruit {
    const recruit = this.#cast.get(id) ?? extras.find((extra) => extra.id === id);
    if (!recruit) throw new Error(`${this.scene.title} has no enemy called ${id}`);
    return recruit;
  }

  #make(recruit: Recruit): { body: Body; type: EnemyType } {
    const { x, y, kind, name } = recruit;
    const body = { x, y, kind, name, firedAt: LONG_AGO, hurtAt: LONG_AGO, alertedAt: LONG_AGO };
    return { body, type: this.scene.enemy(this.tuning, recruit, this.state.panels) };
  }

  #spawn(recruit: Recruit): Enemy {
    const { body, type } = this.#make(recruit);
    return this.world.spawn(body, type, { id: recruit.id, facing: recruit.facing, squad: recruit.squad });
  }
}
