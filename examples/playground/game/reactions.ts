import { pointAt } from 'baddies';
import type { Agent } from 'baddies';
import { shootAsBoss } from './boss-host.js';
import { ENEMIES, GOLD } from './colours.js';
import type { Game } from './game.js';
import { hurtHero } from './hero.js';
import type { Body } from './state.js';

/** Turns what the enemies announce into damage and sparks. The subscriptions end with the world. */
export function reactToEvents(game: Game): void {
  const { world, cell } = game;
  const bodyOf = (agent: Agent): Body => agent.body as Body;

  world.on('shot').subscribe((shot) => {
    const { agent, angle, time } = shot;
    if (bodyOf(agent).kind === 'boss') return shootAsBoss(game, shot);
    bodyOf(agent).firedAt = time;
    game.effects.flash(pointAt(agent, angle, 0.7 * cell), '#ffa04d', 2.2);
  });
  world.on('strike').subscribe(({ damage }) => hurtHero(game, damage));
  world.on('hit').subscribe(({ agent, time }) => (bodyOf(agent).hurtAt = time));
  world.on('alert').subscribe(({ agent, time }) => (bodyOf(agent).alertedAt = time));
  world.on('poseChanged').subscribe(({ agent, pose, time }) => {
    game.state.posedAt[agent.id] = time;
    if (pose === 'stunned') game.effects.burst(agent, GOLD, { count: 12 });
  });

  world.on('died').subscribe(({ agent }) => {
    const { kind } = bodyOf(agent);
    const { effects, state } = game;
    const size = agent.radius / cell;
    state.kills++;
    delete state.posedAt[agent.id];
    effects.stain(agent, ENEMIES[kind], 1.3 * size);
    if (kind === 'swarmer' || kind === 'guard') return effects.burst(agent, ENEMIES[kind], { count: 3 });
    effects.burst(agent, ENEMIES[kind], { count: 90 * size, speed: 25 * size });
    effects.ring(agent, ENEMIES[kind], 5 * size);
    effects.flash(agent, ENEMIES[kind], 10 * size);
    effects.jolt(0.7 * size);
  });
}
