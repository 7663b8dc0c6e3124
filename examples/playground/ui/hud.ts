import type { Game } from '../game/game.js';
import { describeGoal } from '../game/goal.js';
import { FULL_HEALTH } from '../game/state.js';
import { STONE_EVERY } from '../game/stones.js';
import { byId, setText } from './dom.js';

/** The AI's time is averaged over this many seconds. */
const SAMPLE = 0.5;

export function messageOf(error: unknown): string {
  if (error instanceof Error) return error.message;
  return Object(error) === error ? 'something that is not an error was thrown' : String(error);
}

/** The words and gauges round the game. */
export class Hud {
  #messageLeft = 0;
  #sample = { seconds: SAMPLE, frames: 0, aiTime: 0 };

  say(text: string, { seconds = 3, problem = false } = {}): void {
    setText(byId('message'), text);
    byId('message').classList.toggle('problem', problem);
    this.#messageLeft = seconds;
  }

  complain(text: string): void {
    this.say(text, { seconds: 10, problem: true });
  }

  update(game: Game, elapsed: number): void {
    const { hero, outcome, kills } = game.state;
    byId('health').style.width = `${(100 * hero.health) / FULL_HEALTH}%`;
    byId('health').classList.toggle('low', hero.health < FULL_HEALTH / 3);
    byId('stone').style.width = `${100 * Math.min(1, (game.world.time - hero.threwAt) / STONE_EVERY)}%`;
    setText(byId('goal'), describeGoal(game) + (game.world.paused ? ' · paused' : ''));

    byId('banner').hidden = outcome === 'playing';
    byId('banner').classList.toggle('won', outcome === 'won');
    setText(byId('verdict'), outcome === 'won' ? 'You won' : 'They got you');
    setText(byId('advice'), `${kills} down. Hold Z to rewind, or press R to start again.`);

    setText(byId('brief'), game.scene.brief);
    // A stall does not use up a message's time.
    this.#messageLeft -= Math.min(elapsed, 0.1);
    if (this.#messageLeft < 0) setText(byId('message'), '');
    this.#showCost(game, elapsed);
  }

  #showCost({ aiTime, enemies }: Game, elapsed: number): void {
    const sample = this.#sample;
    sample.seconds += elapsed;
    sample.aiTime += aiTime;
    sample.frames++;
    if (sample.seconds < SAMPLE) return;
    const count = `${enemies.length.toLocaleString('en-GB')} ${enemies.length === 1 ? 'enemy' : 'enemies'}`;
    setText(byId('cost'), `${count} · AI ${(sample.aiTime / sample.frames).toFixed(2)} ms a frame`);
    this.#sample = { seconds: 0, frames: 0, aiTime: 0 };
  }
}
