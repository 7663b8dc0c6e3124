import { distance } from 'baddies';
import type { Point } from 'baddies';
import { InspectorPanel } from 'baddies/debug';
import { Renderer } from './draw/renderer.js';
import { Editor } from './editor/editor.js';
import { Game } from './game/game.js';
import type { Enemy } from './game/game.js';
import { DroppedMap } from './maps/dropped-map.js';
import { showMapForm } from './maps/map-form.js';
import { quickLoad, quickSave } from './saving/quick-save.js';
import { retune } from './saving/retune.js';
import { Rewind } from './saving/rewind.js';
import { SCENES } from './scenes/index.js';
import { defaultTuning } from './scenes/scene.js';
import type { Scene } from './scenes/scene.js';
import { SourcePane } from './source/pane.js';
import { byId, showTabs } from './ui/dom.js';
import { Hud, messageOf } from './ui/hud.js';
import { Input, onFiles } from './ui/input.js';
import { resetSlider, showSliders } from './ui/sliders.js';

/** Joins the game to the page: scenes, keys, the inspector and saves. */
export class Playground {
  game!: Game;
  panel!: InspectorPanel;
  overlay = false;
  readonly renderer = new Renderer(byId('game') as HTMLCanvasElement);
  readonly #hud = new Hud();
  readonly #source = new SourcePane();
  readonly #editor = new Editor(this.#source, () => this.#later('Could not run that', () => this.#runScript()));
  readonly #builtIn = [...SCENES, this.#editor.scene];
  readonly #map = new DroppedMap();
  readonly #input: Input;
  /** What the player has asked for since the last frame, each with what to say if it fails. */
  readonly #chores: [apology: string, work: () => unknown][] = [];
  #scenes = this.#builtIn;
  #rewind!: Rewind;
  /** The time that the timeline has been dragged to since the last frame. */
  #scrubbedTo: number | undefined;

  constructor() {
    const commands: Record<string, [apology: string, work: () => unknown]> = {
      t: ['Could not draw the overlay', () => (this.overlay = !this.overlay)],
      p: ['Could not pause', () => (this.game.world.paused = !this.game.world.paused)],
      r: ['Could not start again', () => this.#play(this.#newGame(this.game.scene, this.game.tuning))],
      q: ['Could not inspect', () => this.#pick(Infinity)],
      '+': ['Could not add enemies', () => this.game.reinforce(this.game.scene.more)],
      k: ['Could not save', () => this.#save()],
      l: ['Could not load', () => this.#load()],
    };
    this.#input = new Input(byId('game'), {
      onKey: (key) => Object.hasOwn(commands, key) && this.#later(...commands[key]!),
      onClick: () => this.#later('Could not inspect', () => this.#pick(0.5 * this.game.cell)),
    });
    onFiles((files) => this.#later('Could not read that', () => this.#openMap(() => this.#map.add(files))));

    const named = (): Scene | undefined => this.#builtIn.find(({ id }) => `#${id}` === location.hash);
    addEventListener('hashchange', () => {
      const scene = named();
      if (scene) this.#open(scene);
      else this.#refuseAddress();
    });
    // A typed script can throw from a timer or a promise of its own, where no task is there to catch it.
    addEventListener('error', ({ error, message }) => this.#report(error ?? message));
    addEventListener('unhandledrejection', ({ reason }) => this.#report(reason));
    const isUnknown = location.hash !== '' && !named();
    this.#play(this.#newGame(named() ?? SCENES[0]!));
    if (isUnknown) this.#refuseAddress();
  }

  /** Never rejects. Each part is tried on its own, so that one which throws does not stop the others. */
  async frame(elapsed: number): Promise<void> {
    for (const [apology, work] of this.#chores.splice(0)) await this.#attempt(apology, work);
    const { game, panel, renderer } = this;
    const controls = this.#input.read(renderer.camera);
    await this.#attempt('Could not rewind', () => this.#travel(controls.rewind, elapsed));
    if (!controls.rewind) {
      const { time } = game.world;
      const played = await this.#attempt('The game went wrong', () => game.frame(elapsed, controls));
      if (!played && game.world.time === time) await game.world.tick(elapsed);
    }
    await this.#attempt('Could not inspect', () => {
      // A slider, an edit or a rewind may have put a new enemy of the same id in its place.
      if (panel.agent?.removed) this.#inspectById(panel.agent.id);
      // While the game is paused, one that has died stays on show.
      if (!panel.agent || (panel.agent.removed && !game.world.paused)) this.#inspect(nearest(game, game.state.hero));
      panel.update();
      this.#source.update(panel.running);
    });
    const view = { overlay: this.overlay, picked: panel.agent as Enemy | undefined, move: controls.move };
    await this.#attempt('Could not draw', () => renderer.draw(game, view));
    await this.#attempt('Could not show the score', () => this.#hud.update(game, elapsed));
  }

  /** Goes back in time if the player asks to, and otherwise keeps the way back open. */
  async #travel(isRewinding: boolean, elapsed: number): Promise<void> {
    const time = this.#scrubbedTo;
    this.#scrubbedTo = undefined;
    if (time !== undefined) await this.#rewind.goTo(time);
    if (!isRewinding) return this.#rewind.note();
    await this.#rewind.back(elapsed);
    this.#hud.say('◀◀ Rewinding', { seconds: 0.3 });
  }

  #newGame(scene: Scene, tuning = defaultTuning(scene)): Game {
    return new Game(scene, tuning, {
      onError: (error) => this.#report(error),
      onWarning: (warning) => (scene === this.#editor.scene ? this.#editor.report(warning) : this.#hud.say(warning)),
    });
  }

  #open(scene: Scene): void {
    this.#later(`Could not open ${scene.title}`, () => this.#play(this.#newGame(scene)));
  }

  /** Makes a change to the dropped map, and plays it if it can be played. */
  async #openMap(change: () => unknown): Promise<void> {
    let problem = '';
    try {
      await change();
      const game = this.#newGame(await this.#map.toScene());
      this.#scenes = [...this.#builtIn, game.scene];
      this.#play(game);
    } catch (error) {
      problem = `Could not play that: ${messageOf(error)}`;
    }
    showMapForm(this.#map, problem, (next) => this.#later('Could not play that', () => this.#openMap(next)));
  }

  #play(game: Game): void {
    const { scene, world } = game;
    this.panel?.dispose();
    this.game?.world.dispose();
    this.game = game;
    this.#rewind = new Rewind(game);
    this.#scrubbedTo = undefined;
    this.panel = new InspectorPanel(byId('inspector'), world, {
      nameOf: (agent) => (agent as Enemy).body.name,
      recordAll: true,
      onScrub: (time) => (this.#scrubbedTo = time),
    });
    this.#editor.show(scene === this.#editor.scene);
    this.#source.follow();
    this.#hud.say('');
    byId('map-choices').hidden = !scene.id.startsWith('map:') || !byId('map-choices').hasChildNodes();
    this.#showAddress();
    const titles = this.#scenes.map(({ title }) => title);
    showTabs(byId('scenes'), titles, {
      current: this.#scenes.indexOf(scene),
      onPick: (index) => this.#open(this.#scenes[index]!),
    });
    showSliders(game, (knob, value) =>
      this.#later(`${scene.sliders[knob]!.label} cannot be ${value}`, async () => {
        if (game !== this.game) return;
        try {
          await retune(game, { ...game.tuning, [knob]: value });
        } catch (error) {
          resetSlider(game, knob);
          throw error;
        }
      }),
    );
  }

  #refuseAddress(): void {
    this.#hud.complain(`There is no such scene. Try ${this.#builtIn.map(({ id }) => `#${id}`).join(', ')}.`);
    this.#showAddress();
  }

  #showAddress(): void {
    const { scene } = this.game;
    history.replaceState(null, '', this.#builtIn.includes(scene) ? `#${scene.id}` : location.pathname);
  }

  #runScript(): void {
    const { game } = this;
    if (game.scene !== this.#editor.scene) return;
    // Once the game is over, the script has no enemy to run it or no player to see.
    if (game.state.outcome !== 'playing') return this.#play(this.#newGame(game.scene));
    game.retune(game.tuning);
    // A snapshot would bring the old script back.
    this.#rewind = new Rewind(game);
  }

  async #save(): Promise<void> {
    await quickSave(this.game);
    this.#hud.say('Saved. L loads it, even after a reload.');
  }

  async #load(): Promise<void> {
    const { paused, timeScale } = this.game.world;
    const picked = this.panel.agent?.id;
    this.#play(await quickLoad(this.#scenes, (scene, tuning) => this.#newGame(scene, tuning)));
    Object.assign(this.game.world, { paused, timeScale });
    this.#inspectById(picked);
    this.#hud.say('Loaded.');
  }

  /** Inspects the enemy nearest the mouse, if its edge is within reach. */
  #pick(reach: number): void {
    const mouse = this.#input.mouse && this.renderer.camera.toWorld(this.#input.mouse);
    const place = mouse ?? this.game.state.hero;
    const enemy = nearest(this.game, place);
    if (!enemy || distance(enemy, place) - enemy.radius > reach) return;
    this.#inspect(enemy);
    this.#source.follow();
  }

  #inspectById(id: Enemy['id'] | undefined): void {
    this.#inspect(this.game.enemies.find((enemy) => enemy.id === id));
  }

  #inspect(enemy: Enemy | undefined): void {
    if (enemy) this.panel.agent = enemy;
  }

  /** Has work done before the next frame, when no tick is in progress. */
  #later(apology: string, work: () => unknown): void {
    this.#chores.push([apology, work]);
  }

  /** Says whether the work got done. If it throws, the player is told, and plays on. */
  async #attempt(apology: string, work: () => unknown): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      this.#hud.complain(`${apology}: ${messageOf(error)}`);
      return false;
    }
  }

  #report(error: unknown): void {
    if (this.game?.scene === this.#editor.scene) this.#editor.report(error);
    else this.#hud.complain(`Something went wrong: ${messageOf(error)}`);
  }
}

function nearest({ enemies }: Game, place: Point): Enemy | undefined {
  let best = enemies[0];
  for (const enemy of enemies) if (distance(enemy, place) < distance(best!, place)) best = enemy;
  return best;
}
