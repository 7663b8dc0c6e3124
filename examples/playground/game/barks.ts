/** What enemies say, so that the player can tell that what they do is deliberate. Each line answers an event. */
import type { Agent, Point } from 'baddies';
import { roll } from './dice.js';
import type { Enemy, Game } from './game.js';

/** In seconds. */
export const BARK_TIME = 2.2;
const MOST_AT_ONCE = 2;
const SPEAKERS = new Set(['shooter', 'chaser', 'coward', 'guard', 'trooper']);
const COMPASS = ['east', 'south', 'west', 'north'];

export function listenForBarks(game: Game): void {
  const { world } = game;
  const chat = (agent: Agent, ...lines: string[]): void => bark(game, agent, lines, false);
  const shout = (agent: Agent, ...lines: string[]): void => bark(game, agent, lines, true);

  world.on('call').subscribe(({ agent }) => {
    if (agent.seesPlayer) chat(agent, 'Contact!', 'Over here!', 'Eyes on the target!');
  });
  world.on('flanking').subscribe(({ agent, place, via }) => {
    const side = sideOf(place, via);
    shout(agent, `Flanking ${side}!`, `Going round ${side}!`);
  });
  world.on('reloading').subscribe(({ agent }) => {
    if (agent.squad && agent.alert === 'combat') chat(agent, 'Reloading!', 'Cover me!');
  });
  world.on('noticed').subscribe(({ agent, contact }) => {
    if (contact.cause === 'killed') chat(agent, 'Man down!');
  });
  world.on('alert').subscribe(({ agent, level, previous }) => {
    if (level === 'suspicious') chat(agent, 'Who’s there?', 'What was that?');
    if (!agent.squad) return;
    if (level === 'searching' && previous === 'combat') chat(agent, 'Lost them!', 'Spread out!');
    if (level === 'calm') chat(agent, 'Nothing here.', 'All clear.');
  });
  world.on('clueFound').subscribe(({ agent }) => shout(agent, 'A body!'));
  world.on('alarmSought').subscribe(({ agent }) => {
    // The finder of a body sets off in the same breath, and both are news.
    const hasFound = game.state.barks.some(({ speaker, text }) => speaker === agent.id && text === 'A body!');
    shout(agent, hasFound ? 'A body! Sound the alarm!' : 'Sound the alarm!');
  });
  world.on('alarmRaised').subscribe(({ agent }) => shout(agent, 'Search everywhere!'));
}

/** Small talk waits for a gap. What is urgent is always said, and cuts the speaker's last line short. */
function bark({ state, world }: Game, agent: Agent, lines: readonly string[], urgent: boolean): void {
  if (!SPEAKERS.has((agent as Enemy).body.kind)) return;
  const heard = state.barks.filter(({ time }) => world.time - time < BARK_TIME);
  const others = heard.filter(({ speaker }) => speaker !== agent.id);
  if (!urgent && (others.length < heard.length || heard.length >= MOST_AT_ONCE)) return;
  const text = lines[Math.floor(roll(state) * lines.length)]!;
  state.barks = [...others, { speaker: agent.id, text, urgent, time: world.time }];
}

function sideOf(place: Point, via: Point): string {
  return COMPASS.at(Math.round(Math.atan2(via.y - place.y, via.x - place.x) / (Math.PI / 2)))!;
}
