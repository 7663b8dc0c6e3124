import type { Unsubscribable } from 'rxjs';
import type { World } from '../world/world.js';
import { element } from './dom.js';

const SLOW = 0.25;
const BUTTON = 'font:inherit;color:inherit;cursor:pointer;padding:1px 8px;border:1px solid #8885;border-radius:4px';

/** The panel's buttons: pause, single step and slow motion. They only set `world.paused` and `world.timeScale`. */
export class TimeControls {
  readonly buttons: readonly HTMLButtonElement[];
  readonly #world: World;
  #step: Unsubscribable | undefined;

  /** `onStep` is told of a single step, as that is over before anyone else can see the world unpaused. */
  constructor(world: World, onStep: () => void) {
    this.#world = world;
    let usualScale = 1;
    const actions = {
      Pause: () => {
        this.#step?.unsubscribe();
        world.paused = !world.paused;
      },
      // The step is the host's own next tick, so its bullets and physics move with it. The clock rings as that ends.
      Step: () => {
        this.#step?.unsubscribe();
        this.#step = world.clock.schedule(() => void (world.paused = true));
        world.paused = false;
        onStep();
      },
      Slow: () => {
        if (world.timeScale !== SLOW) usualScale = world.timeScale;
        world.timeScale = world.timeScale === SLOW ? usualScale : SLOW;
      },
    };
    this.buttons = Object.entries(actions).map(([label, act]) => {
      const button = element('button', `${BUTTON};background:none`, [label]);
      button.type = 'button';
      button.addEventListener('click', () => {
        act();
        this.update();
      });
      return button;
    });
  }

  update(): void {
    const [pause, , slow] = this.buttons;
    press(pause!, this.#world.paused);
    press(slow!, this.#world.timeScale === SLOW);
  }

  dispose(): void {
    this.#step?.unsubscribe();
  }
}

function press(button: HTMLButtonElement, pressed: boolean): void {
  if (button.ariaPressed === String(pressed)) return;
  button.ariaPressed = String(pressed);
  button.style.background = pressed ? '#5fd7ff55' : 'none';
}
