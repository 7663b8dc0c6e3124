import { cells } from 'baddies';
import type { EnemyType } from 'baddies';
import { rusher } from 'baddies/presets';
import { hopper, lobber, swooper, walker } from 'baddies/side-view';

/** By the name of each one's texture, whose first letter marks it on the map. */
export const ENEMIES: Record<string, EnemyType> = {
  walker: walker(),
  hopper: hopper(),
  swooper: swooper({ radius: 13 }),
  lobber: lobber(),
  rusher: rusher({
    jumpHeight: cells(3.5),
    climbs: true,
    runSpeed: cells(4),
    sight: { range: cells(12), angle: 2 * Math.PI },
    persistence: 6,
  }),
};
