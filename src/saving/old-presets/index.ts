export { withOldSaves } from './take-over.js';
export { withOldFights } from './fight.js';
export { fromOldGuard as guard } from './guard.js';
export { fromOldChaser as chaser, fromOldCoward as coward } from './gunmen.js';
export { fromOldShooter as shooter, fromOldTrooper as trooper } from './gunmen.js';
export { fromOldOrbiter as orbiter, fromOldRusher as rusher, fromOldSniper as sniper } from './specialists.js';
export { fromOldSwarmer as swarmer, fromOldTurret as turret } from './specialists.js';
