/** What the enemies that hurt by touch share. */
import type { Mode, Traits } from '../../index.js';
import { HurtOnTouch } from '../atoms/hurt-on-touch.js';

export const touch: Mode = { alongside: true, run: () => new HurtOnTouch() };

export const touchy: Traits = {
  health: 30,
  separation: { cells: 0.8 },
  presence: { cells: 1 },
  weapon: { range: { cells: 1 }, damage: 10, rate: 1 },
};
