import type { Game } from '../game/game.js';
import type { Tuning } from '../scenes/scene.js';
import { byId, make } from './dom.js';

/** Shows the scene's sliders. `onTune` is called with all their values when one is let go. */
export function showSliders(game: Game, onTune: (tuning: Tuning) => void): void {
  let { tuning } = game;
  const rows = Object.entries(game.scene.sliders).map(([knob, { label, range }]) => {
    const [min, max, step] = range.map(String);
    const value = String(tuning[knob]);
    const output = make('output', { value });
    const input = make('input', { type: 'range', name: knob, min, max, step, value });
    input.addEventListener('input', () => (output.value = input.value));
    input.addEventListener('change', () => onTune((tuning = { ...tuning, [knob]: input.valueAsNumber })));
    return make('label', {}, make('span', {}, label), output, input);
  });
  byId('sliders').replaceChildren(...rows);
}
