import { crowds } from '../systems/crowds/crowds.js';
import { effects } from '../systems/effects/effects.js';
import { paths } from '../systems/paths/paths.js';
import { spots } from '../systems/spots/spots.js';
import { motion } from '../systems/motion/motion.js';
import { senses } from '../systems/senses/senses.js';
import { stealth } from '../systems/stealth/stealth.js';
import { weapons } from '../systems/weapons/weapons.js';
import type { System } from './base/systems.js';
import { squads } from '../systems/squads/squads.js';
import { traits } from './traits/trait-changes.js';
import { basics } from './base/base.js';
import { scripts } from './scripts.js';
import { brains } from './brains.js';

/** In the order in which they take each phase, and in which a save's state is written. */
const DEFAULTS = {
  base: basics,
  senses,
  motion,
  crowds,
  paths,
  weapons,
  squads,
  spots,
  stealth,
  brains,
  scripts,
  traits,
  effects,
};

/** @internal Each one's handle. */
export type Defaults = { readonly [Name in keyof typeof DEFAULTS]: HandleOf<(typeof DEFAULTS)[Name]> };
type HandleOf<S> = S extends System<infer Handle> ? Handle : never;

/** @internal The systems that every world uses, as one that brings the rest. */
export const defaults: System<Defaults> = {
  name: 'baddies',
  install: ({ systems }) =>
    Object.fromEntries(Object.entries<System>(DEFAULTS).map(([name, system]) => [name, systems.use(system)])),
};
