/** What the enemies that hurt by touch share. */
import type { Mode, Traits } from '../../index.js';
import { HurtOnTouch } from '../atoms/hurt-on-touch.js';

export const touch = (stompable: boolean): Mode => ({ alongside: true, run: () => new HurtOnTouch({ stompable }) });

export const touchy: Traits = {
  // With a trait of the side view, a type is refused at once by a world or a playtest that has none.
  climbs: false,
  health: 30,
  separation: { cells: 0.8 },
  presence: { cells: 1 },
  weapon: { range: { cells: 1 }, damage: 10, rate: 1 },
};
