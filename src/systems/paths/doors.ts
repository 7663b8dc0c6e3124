import { wholeDoor } from '../../terrain/grid/doors.js';
import { pointAt, type Point } from '../../terrain/point.js';
import { BLOCKED, SETBACK } from '../../world/actors/motor-columns.js';
import type { Door } from '../../terrain/terrain.js';
import type { Resident } from '../../world/actors/population.js';
import type { Base } from '../../world/base/base.js';
import { field, type Field } from '../../world/base/saved-state.js';
import type { PathEvents } from './events.js';

export interface Opener extends Resident {
  emit(type: keyof PathEvents, detail: PathEvents[keyof PathEvents]): void;
  cooldown(name: string): number;
  setCooldown(name: string, seconds: number): void;
}

/** What one agent knows of doors. It is replaced and never changed, so a snapshot can share it. */
interface DoorMemory {
  /** The cell at which it last knocked, and the time at which it will give up there. */
  readonly door: number;
  readonly waitsUntil: number;
  /** The cells of the doors that stayed shut, and the time at which it will forget them. */
  readonly locked: readonly number[];
  readonly lockedUntil: number;
}

const BLANK: DoorMemory = { door: 0, waitsUntil: 0, locked: [], lockedUntil: 0 };

/** Asks the host to open doors, and remembers for each agent those that stayed shut. */
export class Doors {
  #memories = new WeakMap<Resident, DoorMemory | undefined>();

  constructor(private readonly base: Base) {}

  /** The cells of the doors that this agent has given up on. */
  lockedFor(agent: Resident): readonly number[] {
    const { locked, lockedUntil } = this.#memories.get(agent) ?? BLANK;
    return this.base.frame.time < lockedUntil ? locked : BLANK.locked;
  }

  /** The shut door that its body would meet first on this line, unless it has given up on that. */
  on(agent: Resident, from: Point, to: Point): Door | undefined {
    const door = agent.terrain.firstDoor?.(from, to, agent.radius);
    return door && !this.lockedFor(agent).includes(door.index) ? door : undefined;
  }

  /** Whether it should go on waiting at the door on this line. The first call of a wait tells the host. One that it has to break, it strikes. */
  knock(agent: Opener, from: Point, to: Point): boolean {
    // The seconds for which it waits at a door.
    const PATIENCE = 2;
    // Knocking this many seconds after a wait would have ended begins a new one: the agent had been called away.
    const LAPSE = 0.5;
    const door = this.on(agent, from, to);
    if (!door) return false;
    const { time } = this.base.frame;
    const { column, row, material, index } = door;
    const memory = this.#memories.get(agent) ?? BLANK;
    const { movement, weapon } = agent.stats;
    if (!movement.opens.includes(material)) {
      if (agent.cooldown('breaking')) return true;
      agent.setCooldown('breaking', 1 / weapon.rate);
      agent.emit('breaking', { column, row, material, damage: weapon.damage });
    } else if (memory.door !== index || time > memory.waitsUntil + LAPSE) {
      this.#memories.set(agent, { ...memory, door: index, waitsUntil: time + PATIENCE });
      agent.emit('atDoor', { column, row, material });
    } else if (time >= memory.waitsUntil) {
      this.#giveUpOn(agent, wholeDoor(agent.terrain.gridView!(), index));
      return false;
    }
    return true;
  }

  /** If it is getting nowhere, it takes the cells under those near it who can never make way for a door that is shut. */
  heedBlockers(agent: Resident): void {
    // In cells: how near they are.
    const NEAR = 2;
    const { motors, neighbours, unit } = this.base;
    const grid = motors.get(agent, SETBACK) > BLOCKED && agent.terrain.gridView?.().grid;
    if (!grid) return;
    for (let i = neighbours.near(agent, agent.radius + NEAR * unit) - 1; i >= 0; i--) {
      const other = neighbours.found(i);
      if (other.stats.topSpeed > 0 || other.stats.separation === 0) continue;
      for (let side = 0; side < 4; side++) {
        const rim = pointAt(other, (side * Math.PI) / 2, 0.9 * other.radius);
        this.#giveUpOn(agent, [grid.cellIndex(grid.columnAt(rim), grid.rowAt(rim))]);
      }
    }
  }

  /** It keeps the earlier ones in mind as long as these, or it could go to and fro between two for ever. */
  #giveUpOn(agent: Resident, cells: readonly number[]): void {
    // In seconds.
    const GOES_ROUND_FOR = 60;
    const locked = [...new Set([...this.lockedFor(agent), ...cells])];
    this.#memories.set(agent, { ...BLANK, locked, lockedUntil: this.base.frame.time + GOES_ROUND_FOR });
  }

  /** Has everyone try again whatever they had given up on. */
  forget(): void {
    this.#memories = new WeakMap();
  }

  /** Call it when a search for this agent has failed, so that it soon tries the locked doors again. */
  foundNoWay(agent: Resident): void {
    // In seconds.
    const TRIES_AGAIN_AFTER = 5;
    const memory = this.#memories.get(agent);
    const lockedUntil = this.base.frame.time + TRIES_AGAIN_AFTER;
    if (memory && memory.lockedUntil > lockedUntil) this.#memories.set(agent, { ...memory, lockedUntil });
  }

  get field(): Field<Resident> {
    return field<Resident, DoorMemory | undefined>({
      read: (agent) => this.#memories.get(agent),
      write: (agent, memory) => void this.#memories.set(agent, memory),
    });
  }
}
