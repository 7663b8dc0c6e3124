/** The game's side of stealth: takedowns, the bodies that they leave, and the alarm panels. */
import { angleTo, distance, pointAt } from 'baddies';
import type { Point } from 'baddies';
import { DANGER, HERO } from './colours.js';
import type { Enemy, Game } from './game.js';

/** In cells: the reach of a takedown and of the player's hands, and how far behind a body is dragged. */
const TAKEDOWN = 1.5;
const HANDS = 1;
const TOW = 0.6;
/** The seconds for which the siren goes on. */
const SIREN = 12;

export function hostSneaking(game: Game): void {
  const { world, state } = game;
  world.on('died').subscribe(({ agent }) => {
    // The library saves clues, so the bodies need no state here.
    if ((agent as Enemy).body.kind === 'guard') world.addClue(agent, { kind: 'body', id: agent.id });
  });
  world.on('alarmRaised').subscribe((alarm) => {
    state.alarmAt = alarm.time;
    game.effects.ring(alarm, DANGER, 40);
  });
}

export function isAlarmRinging({ world, state }: Game): boolean {
  return world.time - state.alarmAt < SIREN;
}

/** The guard whom a click would take down: one within reach that faces away, and has not made the player out. */
export function victimOf({ enemies, state: { hero }, grid, cell }: Game): Enemy | undefined {
  return enemies.find(
    (enemy) =>
      enemy.body.kind === 'guard' &&
      !enemy.seesPlayer &&
      Math.cos(angleTo(enemy, hero) - enemy.facing) < 0.3 &&
      distance(enemy, hero) < TAKEDOWN * cell &&
      grid.canWalk(hero, enemy, 0),
  );
}

/** With the button down, takes a guard down or drags a body. Returns whether the player's hands are busy with that. */
export function useHands(game: Game, isPressed: boolean): boolean {
  const { world, state, cell } = game;
  const { hero } = state;
  const isNewPress = isPressed && !hero.pressing;
  hero.pressing = isPressed;
  if (!isPressed) state.dragged = [];
  if (isNewPress) state.dragged = grab(game);
  for (const body of world.clues.filter(({ id }) => state.dragged.includes(id))) {
    if (distance(hero, body) > TOW * cell) body.moveTo(pointAt(hero, angleTo(hero, body), TOW * cell));
  }
  return state.dragged.length > 0;
}

function grab(game: Game): Enemy['id'][] {
  const victim = victimOf(game);
  if (victim) {
    // It is not hit, which would tell it and its allies where the player is.
    victim.health = 0;
    return [victim.id];
  }
  if (game.enemies.some(({ alert }) => alert === 'combat')) return [];
  const body = game.world.clues.find((clue) => isAtHand(game, clue));
  return body ? [body.id] : [];
}

/** The player cuts a panel's wires by touching it. A guard learns of that only on getting there. */
export function cutWires(game: Game): void {
  for (const panel of game.state.panels) {
    if (panel.disabled || !isAtHand(game, panel)) continue;
    panel.disabled = true;
    game.effects.burst(panel, HERO, { count: 20 });
  }
}

function isAtHand({ state, cell }: Game, place: Point): boolean {
  return distance(state.hero, place) < HANDS * cell;
}
