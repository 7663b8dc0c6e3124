import { inSeconds, stopwatch, type Sign } from './rule.js';

/** @internal The seconds that it may search on, after its last sign of anyone. */
export const LONGEST_SEARCH = 60;

const staysRoused: Sign = (enemy, game) => {
  const { agent } = enemy;
  const rousedFor = stopwatch(game);
  return () => {
    const isAlone = game.intruders.every(({ hasLeft }) => hasLeft);
    const hasNews = agent.seesPlayer || enemy.events.some((event) => event.type === 'noticed' && event.contact.target);
    const seconds = rousedFor(isAlone && !hasNews && agent.alert !== 'calm');
    return seconds > LONGEST_SEARCH && `was not calm ${inSeconds(seconds)} after the players had gone`;
  };
};

/** @internal */
export const calmsDown = [staysRoused];
