import type { Distance, EnemyType } from '../index.js';
import type { Role } from './host.js';

/** A turret and a part need no body that the engine can move. The type is unchecked. */
export function roleOf(type: object, isAttached: boolean): Role {
  const { walkSpeed, runSpeed } = Object(type) as EnemyType;
  return isAttached || (isZero(walkSpeed) && isZero(runSpeed)) ? 'fixture' : 'mover';
}

function isZero(speed: Distance | undefined): boolean {
  return (typeof speed === 'number' ? speed : speed?.cells) === 0;
}
