import { arena } from './arena.js';
import { lair } from './boss.js';
import { drones } from './drones.js';
import { foundry } from './foundry.js';
import type { Scene } from './scene.js';
import { squad } from './squad.js';
import { stealth } from './stealth.js';
import { swarm } from './swarm.js';

export const SCENES: readonly Scene[] = [arena, stealth, drones, swarm, squad, foundry, lair];
