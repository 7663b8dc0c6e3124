import { AimAtPlayer, definePreset, LookAround, Race, Repeat, Script, SpotPlayer, Task, Wait } from 'baddies';
import type { Agent, Point, ScriptContext } from 'baddies';

declare module 'baddies' {
  interface WorldEvents {
    /** The game makes the grenade, as it makes a bullet for a `shot`. */
    grenade: { from: Point; to: Point };
  }
}

/** What an agent must have in its `data` to throw. */
export interface Pouch {
  grenades: number;
}

const WIND_UP = 0.5;

/**
 * Turns to where the agent's contact is now, winds up, and throws a grenade there. The result is whether it threw: with
 * no contact or no grenade it ends at once. Cancelled, it keeps the grenade.
 */
export class ThrowGrenade extends Task<boolean, Agent<Pouch>> {
  static label = 'ThrowGrenade';
  private to!: Point;

  protected start(): void {
    const { agent } = this;
    if (!agent.contact || agent.data.grenades === 0) return this.complete(false);
    this.to = agent.contact.position;
    agent.aim(this, this.to);
    this.setAlarm(WIND_UP);
  }

  protected onAlarm(): void {
    const { agent, to } = this;
    agent.data.grenades--;
    agent.emit('grenade', { from: { x: agent.x, y: agent.y }, to });
    this.complete(true);
  }
}

async function bombard(s: ScriptContext<Agent<Pouch>>, restTime: number): Promise<void> {
  await s.start(new Race([new SpotPlayer(), new LookAround()]));
  await s.start(new ThrowGrenade());
  await s.start(new Race([new Wait(restTime), new AimAtPlayer()]));
}

/** Stands watch, and throws at what it sees until its pouch is empty. */
export const grenadier = definePreset({
  name: 'grenadier',
  options: { grenades: 3, restTime: 2 },
  traits: ({ grenades }) => ({ data: { grenades } }),
  brain: ({ restTime }) => new Repeat(() => new Script((s: ScriptContext<Agent<Pouch>>) => bombard(s, restTime))),
});
