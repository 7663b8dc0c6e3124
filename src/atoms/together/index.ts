export { CallAllies } from './call-allies.js';
export type { CallAlliesOptions } from './call-allies.js';
export { CallSquad } from './call-squad.js';
export { FireInTurn } from './fire-in-turn.js';
export type { FireInTurnOptions } from './fire-in-turn.js';
export type { Attack } from './fire-in-turn.js';
export { HoldToken } from './hold-token.js';
