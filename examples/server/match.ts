import { Grid, World } from 'baddies';
import type { Player, Point, Vector } from 'baddies';
import { guard, shooter } from 'baddies/presets';

// prettier-ignore
const MAP = [
  '............',
  '...##..##...',
  '............',
  '...##..##...',
  '............',
];

/** What clients are told. An event holds live agents, so it cannot be sent as it is. */
export interface Shot extends Point {
  readonly by: string | number;
  readonly angle: number;
}

/** One room of a game server. Matches share nothing, so a process can hold as many as it has time to tick. */
export class Match {
  readonly world: World;
  private readonly seats = new Map<string, Player<Vector>>();

  constructor(seed: number, broadcast: (shot: Shot) => void) {
    const grid = Grid.fromRows(MAP);
    this.world = new World({ terrain: grid, seed });
    this.world.spawn({ ...grid.centreOf(11, 0) }, guard({ route: [grid.centreOf(1, 0), grid.centreOf(11, 0)] }));
    this.world.spawn({ ...grid.centreOf(11, 4) }, shooter({ cover: true }));
    this.world.on('shot').subscribe(({ agent, x, y, angle }) => broadcast({ by: agent.id, x, y, angle }));
  }

  /** Returns the player's body, for the client's input to move. */
  join(id: string): Vector {
    const player = this.world.addPlayer({ x: 16, y: 80 }, { id });
    this.seats.set(id, player);
    return player.body;
  }

  leave(id: string): void {
    const player = this.seats.get(id);
    if (player) this.world.remove(player);
    this.seats.delete(id);
  }
}

/** Plays one fixed step of every match. Call it from the server's timer. */
export async function step(matches: readonly Match[]): Promise<void> {
  await Promise.all(matches.map(({ world }) => world.tick(1 / 20)));
}
