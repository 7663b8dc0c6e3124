import { isInRange, Scheduler, Script, World } from 'baddies';
import type { Agent, Alert, Grid, Point, Random, WorldEvent } from 'baddies';
import type { Level } from 'baddies/levels';
import type { Arguments } from './arguments.js';
import { CASTS } from './cast.js';
import { intrude } from './intruder.js';
import type { Intruder } from './intruder.js';
import { Stage } from './stage.js';

export const HZ = 60;

export interface Frame extends Point {
  readonly facing: number;
  readonly alert: Alert;
  /** Whether it had a shot or a pose, and so a reason to stand still. */
  readonly isBusy: boolean;
}

export interface Enemy {
  readonly agent: Agent;
  /** One for each tick that it lived. */
  readonly frames: Frame[];
}

/** The record of one game. */
export interface Game {
  readonly grid: Grid;
  readonly enemies: Enemy[];
  readonly player: Point[];
  readonly noises: (Point & { readonly time: number; readonly what: string })[];
  /** Each with where its agent then was. */
  readonly events: { readonly event: WorldEvent; readonly at: Point }[];
}

export async function play(level: Level, options: Omit<Arguments, 'help' | 'map'>): Promise<Game> {
  const { preset, count, seed, seconds } = options;
  const errors: unknown[] = [];
  const onError = (error: unknown): number => errors.push(error);
  const world = new World({ terrain: level.grid, seed, onError });
  const scheduler = new Scheduler({ seed, onError });
  const random = await diceFrom(scheduler);
  const stage = new Stage(level, random);
  const game: Game = { grid: level.grid, enemies: [], player: [], noises: [], events: [] };
  world.events.subscribe((event) => game.events.push({ event, at: { x: event.agent.x, y: event.agent.y } }));

  const player: Intruder = {
    ...stage.start,
    world,
    stage,
    onNoise: (what) => game.noises.push({ x: player.x, y: player.y, time: world.time, what }),
  };
  world.addPlayer(player);
  scheduler.run(intrude(options.player), player);

  const type = CASTS[preset];
  const homes = new Set<Point>();
  for (let i = 1; i <= count; i++) {
    // On a small map they may have to share.
    const choices = Array.from({ length: 5 }, () => stage.placeNear(stage.start, 14, 28));
    const home = choices.find((place) => !homes.has(place)) ?? choices[0]!;
    homes.add(home);
    const agent = world.spawn(
      { ...home },
      type(home, () => stage.placeNear(home, 6, 10)),
      { id: `${preset}-${i}`, facing: random.between(-Math.PI, Math.PI), squad: preset },
    );
    game.enemies.push({ agent, frames: [] });
  }

  for (let tick = 0; tick < seconds * HZ; tick++) {
    await scheduler.tick(1 / HZ);
    await world.tick(1 / HZ);
    if (errors.length > 0) throw errors[0];
    game.player.push({ x: player.x, y: player.y });
    for (const { agent, frames } of game.enemies) {
      const { x, y, facing, alert, pose } = agent;
      if (!agent.removed) frames.push({ x, y, facing, alert, isBusy: pose !== undefined || isInRange(agent) });
    }
  }
  return game;
}

/** A run's seeded dice serve for setting the scene too. */
async function diceFrom(scheduler: Scheduler): Promise<Random> {
  const run = scheduler.run(new Script(async (s) => s.random), {});
  await scheduler.tick(0);
  return run.result!;
}
