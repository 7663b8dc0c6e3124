import { atan2, type Actor } from '../../index.js';
import type { BulletEvent, BulletView } from '../types.js';
import { BORN, DAMAGE, FROM, HEADING, ID, SOURCE, STOP, VX, VY, X, Y } from './columns.js';
import type { Table } from './table.js';

/** Shows one row at a time. What is seldom wanted is worked out only when it is read. */
export class View implements BulletView {
  id = 0;
  name = '';
  x = 0.5;
  y = 0.5;
  vx = 0.5;
  vy = 0.5;
  radius = 0.5;
  age = 0.5;
  damage = 0.5;
  source: Actor | undefined;
  /** For one that is standing still. */
  #heading = 0.5;

  get angle(): number {
    return this.vx === 0 && this.vy === 0 ? this.#heading : atan2(this.vy, this.vx);
  }

  get speed(): number {
    return Math.sqrt(this.vx * this.vx + this.vy * this.vy);
  }

  /** Shows a row as it is at a time within its leg. */
  showRow(table: Table, at: number, time: number): this {
    const { rows } = table;
    const kind = table.kindAt(at);
    this.id = rows[at + ID]!;
    this.name = kind.name;
    this.radius = kind.radius;
    this.damage = rows[at + DAMAGE]!;
    this.source = table.actor(rows[at + SOURCE]!);
    this.vx = rows[at + VX]!;
    this.vy = rows[at + VY]!;
    this.#heading = kind.isSteered ? rows[at + HEADING]! : 0;
    this.age = Math.max(rows[at + FROM]!, Math.min(time - rows[at + BORN]!, rows[at + STOP]!));
    this.x = rows[at + X]! + this.vx * (this.age - rows[at + FROM]!);
    this.y = rows[at + Y]! + this.vy * (this.age - rows[at + FROM]!);
    return this;
  }

  toEvent(): BulletEvent {
    const { id, name, x, y, angle, source } = this;
    return { id, name, x, y, angle, source };
  }
}
