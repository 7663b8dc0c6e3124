import { distance } from 'baddies';
import type { Point } from 'baddies';
import { bossOf } from './boss-host.js';
import { DANGER, GOLD, HEALING } from './colours.js';
import type { Game } from './game.js';
import { isAlarmRinging } from './sneaking.js';
import { FULL_HEALTH } from './state.js';

/** Picks things up, calls the next wave, and decides whether the scene is won. */
export function pursueGoal(game: Game): void {
  const { state, scene, effects } = game;
  const { hero } = state;
  if (state.outcome !== 'playing') return;
  const touches = (thing: Point): boolean => distance(hero, thing) < 0.8 * game.cell;
  const take = (things: Point[], colour: string): boolean => {
    const index = things.findIndex(touches);
    if (index < 0) return false;
    effects.ring(things[index]!, colour, 2);
    effects.burst(things[index]!, colour, { count: 20 });
    things.splice(index, 1);
    return true;
  };
  if (take(state.cores, GOLD) && scene.alarmed) {
    effects.ring(hero, DANGER, 60);
    for (const enemy of game.enemies) enemy.tell(hero);
  }
  if (hero.health < FULL_HEALTH && take(state.medkits, HEALING)) hero.health = Math.min(FULL_HEALTH, hero.health + 50);

  const { exit } = scene.layout;
  if (exit ? !isExitOpen(game) || !touches(exit) : game.enemies.length > 0) return;
  const wave = scene.waves?.[state.wave];
  if (wave) {
    state.wave++;
    for (const enemy of game.reinforce(wave)) if (!hero.cloaked) enemy.tell(hero);
  } else {
    state.outcome = 'won';
    effects.burst(hero, GOLD, { count: 80, speed: 16 });
  }
}

export function isExitOpen({ state, scene, enemies }: Game): boolean {
  const isLocked = scene.lockdown && enemies.some(({ alert }) => alert === 'combat' || alert === 'searching');
  return state.cores.length === 0 && !isLocked;
}

/** What is left to do, in a few words. */
export function describeGoal(game: Game): string {
  const { state, scene, enemies } = game;
  const { exit, cores } = scene.layout;
  const boss = bossOf(game);
  if (boss) return `Phase ${Math.max(1, boss.data.phase)} of 3`;
  const alarm = isAlarmRinging(game) ? 'ALARM · ' : '';
  if (exit && state.cores.length === 0)
    return alarm + (isExitOpen(game) ? 'Get to the exit' : 'Lose the guards to open the exit');
  if (exit) return `${alarm}Cores ${cores.length - state.cores.length} of ${cores.length}`;
  const wave =
    scene.waves?.length && scene.layout.recruits.length ? `Wave ${state.wave + 1} of ${scene.waves.length + 1} · ` : '';
  return `${wave}${enemies.length} left`;
}
