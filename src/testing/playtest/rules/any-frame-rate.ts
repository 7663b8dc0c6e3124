import type { Game } from '../game.js';
import { duel } from '../scenes/deal-scene.js';
import type { Trial } from './rule.js';

const [SLOW, FAST] = [15, 144];

/** It plays the first enemy against the first player in an empty room, where luck counts for little. */
const dependsOnRate: Trial = {
  suits: ({ seed, players }) => seed % 3 === 0 && ['circle', 'camp', 'inside'].includes(players[0]!.trick),
  async run({ scene, world }, play) {
    const room = { ...duel(world.unit, { trick: scene.players[0]!.trick, damage: 0 }), seed: scene.seed };
    const count = async (hz: number): Promise<number> => attacksIn(await play({ ...room, hz }));
    const [slow, fast] = [await count(SLOW), await count(FAST)];
    // Where there are few attacks, one more or less says nothing.
    if (Math.min(slow, fast) + 3 >= Math.max(slow, fast) / 2) return undefined;
    const message = `attacked ${slow} times at ${SLOW} Hz and ${fast} times at ${FAST} Hz, alone in an empty room`;
    return { message, time: room.seconds, enemy: 'enemy-0' };
  },
};

function attacksIn({ events, cast }: Game): number {
  return events.filter(({ event }) => cast.attacks.includes(event.type)).length;
}

/** @internal */
export const anyFrameRate = [dependsOnRate];
