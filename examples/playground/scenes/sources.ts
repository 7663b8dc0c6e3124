/* oxlint-disable import/default -- `?raw` gives a file's text, which the linter does not know. */
import chaser from '../../../src/presets/chaser.ts?raw';
import coward from '../../../src/presets/coward.ts?raw';
import fight from '../../../src/presets/fight.ts?raw';
import guard from '../../../src/presets/guard.ts?raw';
import orbiter from '../../../src/presets/orbiter.ts?raw';
import shooter from '../../../src/presets/shooter.ts?raw';
import swarmer from '../../../src/presets/swarmer.ts?raw';
import trooper from '../../../src/presets/trooper.ts?raw';
import boss from '../../boss/boss.ts?raw';
import signals from '../../boss/signals.ts?raw';

const TEXTS = { chaser, coward, fight, guard, orbiter, shooter, swarmer, trooper, boss, signals };

/** The very files that the brains are built from, by file name. */
export function sourcesOf(...names: (keyof typeof TEXTS)[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [`${name}.ts`, TEXTS[name]]));
}
