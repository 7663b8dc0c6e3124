import type { Game } from '../game.js';
import { duel } from '../scenes/deal-scene.js';
import type { Trial } from './rule.js';

const [SLOW, FAST] = [15, 144];
/** A difference has to hold over this many games, as one may be luck. */
const GAMES = 3;

/** It plays the first enemy against the first player in an empty room, where luck counts for little. */
const dependsOnRate: Trial = {
  suits: ({ seed, players }) => seed % 3 === 0 && ['circle', 'camp', 'inside'].includes(players[0]!.trick),
  async run(judged, play) {
    const { scene } = judged;
    const room = duel(judged, { trick: scene.players[0]!.trick, damage: 0 });
    let [slow, fast] = [0, 0];
    let game: Game | undefined;
    for (let seed = scene.seed; seed < scene.seed + GAMES; seed++) {
      game = await play({ ...room, seed, hz: SLOW });
      slow += attacksIn(game);
      fast += attacksIn(await play({ ...room, seed, hz: FAST }));
      // Where there are few attacks, one more or less says nothing.
      if (Math.min(slow, fast) + 3 >= Math.max(slow, fast) / 2) return undefined;
    }
    const message = `attacked ${slow} times at ${SLOW} Hz and ${fast} times at ${FAST} Hz, in ${GAMES} duels`;
    return { message, time: room.seconds, enemy: 'enemy-0', game };
  },
};

/** The pellets of one blast count as one attack. */
function attacksIn({ events, cast, enemies }: Game): number {
  const { pellets } = enemies[0]!.agent.stats.weapon;
  const attacks = events.filter(({ event }) => cast.attacks.includes(event.type));
  return Math.round(attacks.reduce((sum, { event }) => sum + (event.type === 'shot' ? 1 / pellets : 1), 0));
}

/** @internal */
export const anyFrameRate = [dependsOnRate];
