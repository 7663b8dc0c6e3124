import type { Game } from '../game/game.js';
import { byId, make } from './dom.js';

/** Shows the scene's sliders. `onTune` is called when one is let go. */
export function showSliders({ scene, tuning }: Game, onTune: (knob: string, value: number) => void): void {
  const rows = Object.entries(scene.sliders).map(([knob, { label, range }]) => {
    const [min, max, step] = range.map(String);
    const value = String(tuning[knob]);
    const output = make('output', { value });
    const input = make('input', { type: 'range', name: knob, min, max, step, value });
    input.addEventListener('input', () => (output.value = input.value));
    input.addEventListener('change', () => onTune(knob, input.valueAsNumber));
    return make('label', {}, make('span', {}, label), output, input);
  });
  byId('sliders').replaceChildren(...rows);
}

/** Puts a slider back to the value that the game is using. */
export function resetSlider({ tuning }: Game, knob: string): void {
  const input = (byId('sliders') as HTMLFormElement).elements.namedItem(knob) as HTMLInputElement;
  input.value = String(tuning[knob]);
  input.dispatchEvent(new Event('input'));
}
