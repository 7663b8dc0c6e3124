import type { Point } from 'baddies';
import type { Camera } from '../draw/camera.js';
import type { Controls } from '../game/hero.js';
import { byId } from './dom.js';

interface Handlers {
  /** A key went down. It is given as the letter on it, in lower case. */
  readonly onKey: (key: string) => void;
  readonly onClick: () => void;
}

/** The keyboard and the mouse. A press that is over before the next frame still counts in that frame. */
export class Input {
  /** In CSS pixels on the canvas. */
  mouse: Point | undefined;
  readonly #held = new Set<string>();
  readonly #tapped = new Set<string>();

  constructor(canvas: HTMLElement, { onKey, onClick }: Handlers) {
    const press = (name: string): void => {
      this.#held.add(name);
      this.#tapped.add(name);
    };
    const track = ({ clientX, clientY }: MouseEvent): void => {
      const { left, top } = canvas.getBoundingClientRect();
      this.mouse = { x: clientX - left, y: clientY - top };
    };
    addEventListener('keydown', (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target instanceof HTMLTextAreaElement)
        return;
      // Otherwise a letter would also pick from a list that has the focus.
      if (event.target instanceof HTMLSelectElement && event.key.length === 1 && event.key !== ' ')
        event.preventDefault();
      press(nameOf(event));
      onKey(event.key === '=' ? '+' : event.key.toLowerCase());
    });
    addEventListener('keyup', (event) => this.#held.delete(nameOf(event)));
    addEventListener('blur', () => this.#held.clear());
    addEventListener('mousemove', track);
    addEventListener('mouseup', ({ button }) => this.#held.delete(`Mouse${button}`));
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('mousedown', (event) => {
      track(event);
      press(`Mouse${event.button}`);
      if (event.button === 0) onClick();
    });
  }

  /** Call it once a frame. */
  read(camera: Camera): Controls & { readonly rewind: boolean } {
    const down = new Set([...this.#held, ...this.#tapped]);
    const axis = (less: string, more: string): number => Number(down.has(more)) - Number(down.has(less));
    this.#tapped.clear();
    return {
      move: { x: axis('KeyA', 'KeyD'), y: axis('KeyW', 'KeyS') },
      run: down.has('ShiftLeft') || down.has('ShiftRight'),
      aim: this.mouse && camera.toWorld(this.mouse),
      fire: down.has('Mouse0'),
      throw: down.has('Mouse2'),
      rewind: down.has('Rewind'),
    };
  }
}

/** Moving goes by where the keys are, whatever the layout, and wins if Z is among them. Rewinding goes by letter. */
function nameOf({ code, key }: KeyboardEvent): string {
  return key === 'Backspace' || (key.toLowerCase() === 'z' && code !== 'KeyW') ? 'Rewind' : code;
}

/** Calls back with the files that are dropped on the page or chosen in its dialogue. */
export function onFiles(open: (files: File[]) => void): void {
  const chooser = byId('files') as HTMLInputElement;
  chooser.addEventListener('change', () => {
    open([...(chooser.files ?? [])]);
    chooser.value = '';
  });
  addEventListener('dragover', (event) => {
    event.preventDefault();
    document.body.classList.add('dropping');
  });
  addEventListener('dragleave', () => document.body.classList.remove('dropping'));
  addEventListener('drop', (event) => {
    event.preventDefault();
    document.body.classList.remove('dropping');
    open([...(event.dataTransfer?.files ?? [])]);
  });
}
