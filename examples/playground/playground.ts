import { distance } from 'baddies';
import type { Point } from 'baddies';
import { InspectorPanel } from 'baddies/debug';
import { Renderer } from './draw/renderer.js';
import { Game } from './game/game.js';
import type { Enemy } from './game/game.js';
import { quickLoad, quickSave } from './saving/quick-save.js';
import { Rewind } from './saving/rewind.js';
import { sceneFrom } from './scenes/dropped.js';
import { SCENES } from './scenes/index.js';
import { defaultTuning } from './scenes/scene.js';
import type { Scene } from './scenes/scene.js';
import { byId, showTabs } from './ui/dom.js';
import { Hud } from './ui/hud.js';
import { Input, onFiles } from './ui/input.js';
import { showSliders } from './ui/sliders.js';
import { SourceView } from './ui/source.js';

/** Joins the game to the page: scenes, keys, the inspector and saves. */
export class Playground {
  game!: Game;
  panel!: InspectorPanel;
  overlay = false;
  readonly renderer = new Renderer(byId('game') as HTMLCanvasElement);
  readonly #hud = new Hud();
  readonly #source = new SourceView();
  readonly #input: Input;
  /** What the player has asked for since the last frame. */
  readonly #chores: (() => unknown)[] = [];
  #scenes = SCENES;
  #rewind!: Rewind;

  constructor() {
    const commands: Record<string, () => unknown> = {
      t: () => (this.overlay = !this.overlay),
      p: () => (this.game.world.paused = !this.game.world.paused),
      r: () => this.#play(new Game(this.game.scene, this.game.tuning)),
      q: () => this.#pick(Infinity),
      '+': () => this.game.reinforce(this.game.scene.more),
      k: () =>
        this.#attempt('Could not save', () =>
          quickSave(this.game).then(() => this.#hud.say('Saved. L loads it, even after a reload.')),
        ),
      l: () =>
        this.#attempt('Could not load', () => quickLoad(this.#scenes).then((game) => this.#play(game, 'Loaded.'))),
    };
    this.#input = new Input(byId('game'), {
      onKey: (key) => Object.hasOwn(commands, key) && this.#chores.push(commands[key]!),
      onClick: () => this.#chores.push(() => this.#pick(0.5 * this.game.cell)),
    });
    onFiles((files) => this.#chores.push(() => this.#attempt('Could not play that', () => this.#openMap(files))));
    this.#open(SCENES.find(({ id }) => `#${id}` === location.hash) ?? SCENES[0]!);
  }

  async frame(elapsed: number): Promise<void> {
    for (const chore of this.#chores.splice(0)) await chore();
    const { game, panel, renderer } = this;
    const controls = this.#input.read(renderer.camera);
    if (controls.rewind) {
      await this.#rewind.back(elapsed);
      this.#hud.say('◀◀ Rewinding', { seconds: 0.3 });
    } else {
      this.#rewind.note();
      await game.frame(elapsed, controls);
    }
    // While the game is paused, one that has died stays on show.
    if (!panel.agent || (panel.agent.removed && !game.world.paused)) this.#inspect(nearest(game, game.state.hero));
    renderer.draw(game, { overlay: this.overlay, picked: panel.agent as Enemy | undefined, move: controls.move });
    panel.update();
    this.#source.highlight(panel.agent);
    this.#hud.update(game, elapsed);
  }

  #open(scene: Scene): void {
    this.#play(new Game(scene, defaultTuning(scene)));
  }

  async #openMap(files: readonly File[]): Promise<void> {
    const scene = await sceneFrom(files);
    const game = new Game(scene, defaultTuning(scene));
    this.#scenes = [...SCENES, scene];
    this.#play(game);
  }

  #play(game: Game, message = game.scene.brief): void {
    const { scene } = game;
    this.panel?.dispose();
    this.game?.world.dispose();
    this.game = game;
    this.#rewind = new Rewind(game);
    this.panel = new InspectorPanel(byId('inspector'), game.world, { nameOf: (agent) => (agent as Enemy).body.name });
    this.#source.show(scene.sources);
    this.#hud.say(message, { seconds: 7 });
    history.replaceState(null, '', SCENES.includes(scene) ? `#${scene.id}` : location.pathname);
    const titles = this.#scenes.map(({ title }) => title);
    showTabs(byId('scenes'), titles, {
      current: this.#scenes.indexOf(scene),
      onPick: (index) => this.#chores.push(() => this.#open(this.#scenes[index]!)),
    });
    showSliders(game, (tuning) =>
      this.#chores.push(() => {
        if (game !== this.game) return;
        game.retune(tuning);
        this.#rewind = new Rewind(game);
      }),
    );
  }

  /** Inspects the enemy nearest the mouse, if its edge is within reach. */
  #pick(reach: number): void {
    const mouse = this.#input.mouse && this.renderer.camera.toWorld(this.#input.mouse);
    const place = mouse ?? this.game.state.hero;
    const enemy = nearest(this.game, place);
    if (enemy && distance(enemy, place) - enemy.radius <= reach) this.#inspect(enemy);
  }

  #inspect(enemy: Enemy | undefined): void {
    if (enemy) this.panel.agent = enemy;
  }

  /** For what can fail through no fault of the game: the player is told, and plays on. */
  async #attempt(apology: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.#hud.say(`${apology}: ${error instanceof Error ? error.message : String(error)}`, {
        seconds: 12,
        problem: true,
      });
    }
  }
}

function nearest({ enemies }: Game, place: Point): Enemy | undefined {
  let best = enemies[0];
  for (const enemy of enemies) if (distance(enemy, place) < distance(best!, place)) best = enemy;
  return best;
}
