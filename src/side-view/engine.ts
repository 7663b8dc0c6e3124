import { refuse, Grid } from '../index.js';
import type { Agent, Distance, Drive, Locomotion, Stats, SystemContext, Terrain, World } from '../index.js';
import type { Account } from './graph/works.js';
import { Cells, LADDER, LEDGE, OPEN, SLOPE_DOWN, SLOPE_UP, SOLID } from './map/cells.js';
import type { Body } from './motor/body.js';
import { moveByHost } from './motor/host-motor.js';
import { moveOwn } from './motor/own-motor.js';
import { Pilot } from './motor/pilot.js';
import { spaceOut } from './motor/spacing.js';
import { Atlas } from './paths/atlas.js';
import { Guide } from './paths/guide.js';
import { SideTerrain } from './paths/side-terrain.js';
import type { SideViewOptions } from './types.js';

export interface State {
  accounts: Record<string, Account>;
  /** The world's `terrainVersion` when the dormant were last checked for a floor. */
  checkedOn: number;
}

const HALT = { x: 0, y: 0 };

/** An agent's own terrain, by which its pilot is found. */
class PilotsTerrain extends SideTerrain {
  readonly pilot = new Pilot(this.guide);
}

/** The pilot of an agent that has gravity. */
export function pilotOf({ terrain }: Agent): Pilot | undefined {
  return terrain instanceof PilotsTerrain ? terrain.pilot : undefined;
}

/** The side view at work in one world. */
export class Engine implements Locomotion {
  readonly atlas: Atlas;
  readonly #world: World;
  readonly #lost: Agent[] = [];
  /** Those whose neighbours had a say in the last tick. */
  readonly #spaced: Pilot[] = [];

  constructor(
    private readonly context: SystemContext<State, Body>,
    options: Required<SideViewOptions>,
  ) {
    const { world, state } = context;
    const { terrain } = (this.#world = world);
    if (!(terrain instanceof Grid)) refuse("sideView: the world's terrain", 'a Grid, such as level.grid', terrain);
    const { gravity, oneWay, ladders, slopesUp, slopesDown, bottom } = options;
    const lists = [
      [oneWay, LEDGE] as const,
      [ladders, LADDER] as const,
      [slopesUp, SLOPE_UP] as const,
      [slopesDown, SLOPE_DOWN] as const,
    ];
    const meanings = new Map(lists.flatMap(([materials, kind]) => materials.map((name) => [name, kind] as const)));
    const cells = new Cells(terrain, meanings, bottom === 'pit' ? OPEN : SOLID);
    this.atlas = new Atlas(world, cells, inUnits(gravity, world.unit), state);
  }

  /** Flyers have no gravity, and nor has a type that cannot move, such as a turret on a wall. */
  terrainFor(stats: Stats, agent?: Agent): Terrain | undefined {
    const isFixed = ({ type }: Agent): boolean =>
      [type.walkSpeed, type.runSpeed].every((speed) => speed !== undefined && inUnits(speed, 1) === 0);
    if (stats.movement.flies || (stats.topSpeed === 0 && (!agent || isFixed(agent)))) {
      if (agent && pilotOf(agent)) this.context.of(agent).state = 'new';
      return undefined;
    }
    const graph = this.atlas.graphFor(stats);
    if (!agent) return new SideTerrain(new Guide(this.atlas, graph));
    const body = this.context.of(agent);
    const old = pilotOf(agent)?.guide;
    if (old?.graph === graph && old.body === body) return agent.terrain;
    return new PilotsTerrain(new Guide(this.atlas, graph, agent, body));
  }

  /** Its phase before the bodies move. */
  prepare(): void {
    const { state } = this.context;
    const { agents, players, terrainVersion } = this.#world;
    const hasMapChanged = state.checkedOn !== terrainVersion;
    const spaced = this.#spaced;
    for (const { legs } of spaced.splice(0)) legs.endTick();
    state.checkedOn = terrainVersion;
    for (const agent of agents) {
      const pilot = (agent.dormant ? hasMapChanged : agent.stats.separation > 0) && pilotOf(agent);
      if (!pilot) continue;
      // A halt has a dormant body moved once more, and so it falls, or gets out of a wall.
      if (agent.dormant && !isUndisturbed(pilot)) agent.moveBy(HALT);
      if (!agent.dormant && agent.visibility > 0) spaced.push(pilot);
    }
    spaceOut(spaced, players);
  }

  move(agent: Agent, drive: Drive): void {
    const pilot = pilotOf(agent)!;
    const { body, guide, physique } = pilot;
    const { terrainVersion } = this.#world;
    const wasLost = body.state === 'lost';
    this.atlas.isMoving = true;
    guide.hasPlace = drive.hasPlace;
    guide.steering.x = drive.steering.x;
    guide.steering.y = drive.steering.y;
    guide.graph.catchUp();
    const isSound = body.state === 'new' || wasLost || body.fittedTo === terrainVersion;
    if (!isSound && !physique.fits(body.x, body.y)) pilot.place(body.x, body.y);
    body.fittedTo = terrainVersion;
    // It will not be moved again until it wakes, and must not set off then at the speed that it had.
    if (agent.dormant && body.state === 'ground') body.vx = 0;

    if (drive.isHosted) moveByHost(pilot, drive);
    else moveOwn(pilot, drive);
    if (body.state === 'lost' && !wasLost) this.#lost.push(agent);
    if (agent.facing !== 0 && agent.facing !== -Math.PI)
      agent.facing = agent.terrain.facingFor!(agent.facing) ?? agent.facing;
    drive.pose = poseOf(pilot);
    drive.isSettled = body.state !== 'air' && drive.pose === undefined;
  }

  /** Its phase after the bodies have moved. */
  finish(): void {
    this.atlas.isMoving = false;
    for (const agent of this.#lost.splice(0)) {
      agent.emit('fellOut', {});
      agent.health = 0;
    }
    this.atlas.mend();
  }
}

/** Whether it still has its floor, and room to stand there. */
function isUndisturbed({ body: { state, x, y }, guide, physique }: Pilot): boolean {
  guide.graph.catchUp();
  return state === 'ground' && physique.fits(x, y) && physique.floorBetween(x, y, y, y) < Infinity;
}

function poseOf({ stance, body }: Pilot): string | undefined {
  if (stance === 'standing' || stance === 'riding') return body.landing > 0 ? 'land' : undefined;
  return stance === 'jumping' ? 'jump' : stance === 'falling' ? 'fall' : 'climb';
}

export function inUnits(distance: Distance, unit: number): number {
  return typeof distance === 'number' ? distance : distance.cells * unit;
}
