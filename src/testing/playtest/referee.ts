import type { RandomStream } from '../../core/random.js';
import type { Cast } from './cast.js';
import { Game } from './game.js';
import { LONGEST_SEARCH } from './rules/calms-down.js';
import { habitsIn } from './rules/habits.js';
import type { Finding, Habits, Sign, Trial } from './rules/rule.js';
import { parting } from './rules/twins.js';
import { duel } from './scenes/deal-scene.js';
import type { Scene } from './scenes/scene.js';

/** @internal One way of breaking a rule that is looked for. */
export interface Charge {
  readonly rule: string;
  readonly test: Sign | Trial;
}

/** @internal Plays scenes, and judges them. */
export class Referee {
  #habits: Habits | undefined;
  /** Every trial compares games, and would blame its own rule for an enemy that never plays the same twice. */
  readonly #unrepeatable: Charge = { rule: 'saves-exactly', test: { suits: () => true, run: playsTwice } };

  /**
   * @param dice What `Math.random` follows.
   * @param skipped The rules that are left out.
   */
  constructor(
    private readonly cast: Cast,
    private readonly dice: RandomStream,
    private readonly skipped: readonly string[],
  ) {}

  /** What each charge that holds was found by. With `stopsAtFirst`, the game goes no further than that. */
  async judge(
    scene: Scene,
    charges: readonly Charge[],
    stopsAtFirst = false,
  ): Promise<{ game: Game; findings: Map<Charge, Finding> }> {
    const habits = (this.#habits ??= await this.#watchDuel(scene));
    const findings = new Map<Charge, Finding>();
    const game = this.#begin(scene);
    const checks = charges.flatMap((charge) => {
      const { test } = charge;
      return typeof test === 'function'
        ? game.enemies.map((enemy) => ({ charge, enemy, check: test(enemy, game, habits) }))
        : [];
    });
    const awaitsCalm = !this.skipped.includes('calms-down');
    while ((!game.isOver || (awaitsCalm && isSearchingOn(game))) && !(stopsAtFirst && findings.size > 0)) {
      await game.tick();
      for (const { charge, enemy, check } of checks) {
        const isJudged = !enemy.agent.removed || 'outlivesEnemy' in charge.test;
        const message = isJudged && !findings.has(charge) && check();
        if (message) findings.set(charge, { message, time: game.world.time, enemy: enemy.agent.id });
      }
    }

    const play = (other: Scene): Promise<Game> => this.#play(other);
    for (const charge of charges) {
      const { test } = charge;
      const finding = typeof test !== 'function' && test.suits(scene) && (await test.run(game, play));
      const unrepeated = finding && (await playsTwice(game, play));
      if (finding && !unrepeated) findings.set(charge, finding);
      if (unrepeated && !this.skipped.includes('saves-exactly')) findings.set(this.#unrepeatable, unrepeated);
    }
    return { game, findings };
  }

  #begin(scene: Scene): Game {
    this.dice.state = scene.seed;
    return new Game(this.cast, scene, this.dice);
  }

  async #play(scene: Scene): Promise<Game> {
    const game = this.#begin(scene);
    while (!game.isOver) await game.tick();
    return game;
  }

  /** The player takes all of its health by the end, so that a boss shows each of its phases. */
  async #watchDuel(scene: Scene): Promise<Habits> {
    return habitsIn(await this.#play({ ...duel(this.#begin(scene), { trick: 'camp', damage: 0.01 }), seconds: 48 }));
  }
}

async function playsTwice(game: Game, play: (scene: Scene) => Promise<Game>): Promise<Finding | undefined> {
  return parting(
    game,
    await play(game.scene),
    'played the same scene in two ways, so it keeps state outside the world',
  );
}

/** A game from which the players have gone is played on until all are calm, or have had time enough to be. */
function isSearchingOn({ intruders, enemies, world, scene }: Game): boolean {
  const isRoused = enemies.some(({ agent }) => !agent.removed && agent.alert !== 'calm');
  return isRoused && intruders.every(({ hasLeft }) => hasLeft) && world.time < scene.seconds + LONGEST_SEARCH;
}
