export { CallAllies, type CallAlliesOptions } from './call-allies.js';
export { GoRound } from './go-round.js';
export { CallSquad } from './call-squad.js';
export { FireInTurn, type Attack, type FireInTurnOptions } from './fire-in-turn.js';
export { HoldToken } from './hold-token.js';
