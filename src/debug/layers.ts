/** What the overlay draws, layer by layer. */
import { PathFollower } from '../atoms/going/path-follower.js';
import { SearchArea } from '../atoms/searching/search-area.js';
import { subtree } from '../core/node.js';
import type { OpenTask } from '../core/task.js';
import type { Alert } from '../systems/senses/observer.js';
import { latestScores } from '../systems/spots/searching.js';
import { mapOf } from '../systems/stealth/hunting.js';
import { stealth } from '../systems/stealth/stealth.js';
import { openGround } from '../terrain/open-ground.js';
import { areaToSearch } from '../terrain/queries/area-to-search.js';
import { conePolygon } from '../terrain/queries/cone-polygon.js';
import type { Agent } from '../world/agent.js';
import { defaults } from '../world/default-systems.js';
import type { World } from '../world/world.js';
import type { Pen } from './pen.js';

export const ALERT_COLOURS: Record<Alert, string> = {
  calm: '#7dd3a8',
  suspicious: '#fbd24e',
  searching: '#fb9a4b',
  combat: '#fb5d6b',
};

/** The longest cone that is traced, in cells. */
const LONGEST_CONE = 200;
/** The seconds for which a search's scores stay on show. */
const LINGER = 1;

export function sight(pen: Pen, agent: Agent): void {
  const { x, y, facing, world } = agent;
  const colour = ALERT_COLOURS[agent.alert];
  const longest = Math.min(pen.farthestFrom(agent), LONGEST_CONE * world.unit);
  for (const { angle, range, peripheral, movementOnly, throughWalls } of agent.stats.sight) {
    if (throughWalls && angle === 2 * Math.PI) {
      pen.circle(agent, range, { colour, edge: 0.15 });
      continue;
    }
    const cone = { x, y, facing, angle, range: Math.min(range, longest) };
    const lesser = peripheral || movementOnly;
    const ink = { colour, fill: lesser ? 0.015 : 0.03, edge: lesser ? 0.2 : 0.3, dashed: lesser };
    pen.polygon(conePolygon(throughWalls ? openGround : agent.terrain, cone), ink);
  }
}

export function hearing(pen: Pen, agent: Agent): void {
  const { still, walking, running } = agent.stats.hearing;
  for (const range of [still, walking, running])
    pen.circle(agent, range, { colour: '#8ab8ff', edge: 0.3, dashed: true });
  pen.circle(agent, agent.stats.presence, { colour: '#8ab8ff', edge: 0.45 });
}

export function searches(pen: Pen, agent: Agent): void {
  const { terrain } = agent.world;
  for (const { area } of activeTasks(agent).filter((task) => task instanceof SearchArea)) {
    const options = { range: agent.measure(area.range), radius: agent.radius };
    const { cells, keyPoints } = areaToSearch(terrain, area.centre, options);
    for (const cell of cells) pen.square(cell, 0.44 * terrain.cellSize, { colour: '#c79bff', fill: 0.16 });
    for (const point of keyPoints) pen.circle(point, 3 * pen.pixel, { colour: '#c79bff', fill: 1 });
  }
}

/** The candidates that passed an agent's latest search for a spot: the better the score, the larger and greener. */
export function spots(pen: Pen, agent: Agent): void {
  const { time = NaN, scored = [] } = latestScores.get(agent) ?? {};
  const age = agent.world.time - time;
  if (!(age >= 0 && age <= LINGER)) return;
  const ranked = scored.toSorted((a, b) => a[2] - b[2] || 0);
  for (const [rank, [x, y]] of ranked.entries()) {
    const merit = (rank + 1) / ranked.length;
    pen.circle({ x, y }, (2 + 3 * merit) * pen.pixel, { colour: `hsl(${Math.round(130 * merit)} 85% 60%)`, fill: 0.7 });
  }
}

export function paths(pen: Pen, agent: Agent): void {
  for (const follower of activeTasks(agent).filter((task) => task instanceof PathFollower)) {
    const ahead = follower['ahead'] ?? [];
    if (ahead.length > 0) pen.line([agent, ...ahead], { colour: '#5fd7ff', edge: 0.85, width: 1.5 });
    for (const point of ahead) pen.circle(point, 2.5 * pen.pixel, { colour: '#5fd7ff', fill: 1 });
  }
}

/** The doors that stayed shut when it knocked, and that its paths go round for now. */
export function doors(pen: Pen, agent: Agent): void {
  for (const index of agent.world.use(defaults).paths.doors.lockedFor(agent)) {
    const { grid } = agent.terrain.gridView!();
    const centre = grid.centreOf(...grid.placeOf(index));
    pen.square(centre, 0.5 * grid.cellSize, { colour: '#fb5d6b', fill: 0.25, edge: 0.9, width: 1.5 });
    pen.line([agent, centre], { colour: '#fb5d6b', edge: 0.35, dashed: true });
  }
}

/** The body that others keep out of, amber while it waits its turn, and where its velocity leads in a third of a second. */
export function crowds(pen: Pen, agent: Agent): void {
  if (agent.stats.separation === 0) return;
  const { x, y, velocity } = agent;
  const colour = agent.heldUp ? '#fbd24e' : '#c4b5fd';
  pen.circle(agent, agent.radius, { colour, edge: 0.7, fill: agent.heldUp ? 0.3 : 0, dashed: !agent.stats.avoidance });
  pen.line([agent, { x: x + velocity.x / 3, y: y + velocity.y / 3 }], { colour, edge: 0.7 });
}

export function cover(pen: Pen, agent: Agent): void {
  const spot = agent.world.use(defaults).base.reservations.spotOf(agent);
  if (spot) pen.square(spot, 1.25 * agent.radius, { colour: '#6ef0a0', fill: 0.2, edge: 0.9, width: 1.5 });
}

/** Where it last knew of a target that it no longer sees. Once it is calm again, that is of no interest. */
export function contacts(pen: Pen, agent: Agent): void {
  if (agent.seesPlayer || !agent.contact || (agent.alert === 'calm' && agent.leads.length === 0)) return;
  const { position } = agent.contact;
  pen.line([agent, position], { colour: '#ff8fd0', edge: 0.35, dashed: true });
  pen.circle(position, 7 * pen.pixel, { colour: '#ff8fd0', fill: 0.25, edge: 0.9, width: 1.5 });
}

export function tokens(pen: Pen, agent: Agent): void {
  if (agent.squad && agent.hasToken) pen.circle(agent, 1.9 * agent.radius, { colour: '#ffe066', edge: 1, width: 2.5 });
}

/** The names of its effects, with a line to whom it has to go for, where it is running to, or what it is attached to. */
export function effects(pen: Pen, agent: Agent): void {
  const { x, y, radius, influence, motor } = agent;
  const names = [...(agent.dying ? ['dying'] : []), ...agent.effects.map(({ name }) => name)];
  if (names.length > 0) pen.mark(names.join(' '), { x, y: y + radius + 26 * pen.pixel }, '#c79bff');
  for (const end of [influence.quarry, motor.panic, motor.mount?.[0]])
    if (end) pen.line([agent, end], { colour: '#c79bff', edge: 0.7, dashed: true });
}

export function leashes(pen: Pen, agent: Agent): void {
  const { post } = agent.memory;
  if (!post || agent.stats.leash === Infinity) return;
  pen.circle(post, agent.stats.leash, { colour: '#d9b38c', edge: 0.5, dashed: true });
  pen.line([agent, post], { colour: '#d9b38c', edge: 0.35 });
}

export function alerts(pen: Pen, { alert, x, y, radius }: Agent): void {
  if (alert !== 'calm') pen.mark(alert === 'combat' ? '!' : '?', { x, y: y - radius }, ALERT_COLOURS[alert]);
}

/** A bar under the agent, while it is becoming sure of a target or forgetting one. */
export function meters(pen: Pen, { memory, x, y, radius }: Agent): void {
  if (memory.meters.length === 0) return;
  const half = Math.max(radius, 12 * pen.pixel);
  const left = { x: x - half, y: y + radius + 6 * pen.pixel };
  const colour = memory.awareness < 1 ? ALERT_COLOURS.suspicious : ALERT_COLOURS.combat;
  pen.line([left, { ...left, x: x + half }], { colour: '#ffffff', edge: 0.3, width: 4 });
  pen.line([left, { ...left, x: left.x + 2 * half * memory.awareness }], { colour, edge: 1, width: 4 });
}

/** Each clue with its kind. One that has been found is hollow. */
export function clues(pen: Pen, world: World): void {
  for (const clue of world.clues) {
    pen.square(clue, 5 * pen.pixel, { colour: '#ffd7a8', fill: clue.found ? 0 : 0.8, edge: 1 });
    pen.mark(clue.kind, { x: clue.x, y: clue.y - 5 * pen.pixel }, '#ffd7a8');
  }
}

/** Where the target of each hunt could still be, the likelier the brighter, and where each hunter will look next. */
export function hunts(pen: Pen, world: World): void {
  const { base, hunts: all } = world.use(stealth);
  for (const hunt of all) {
    // It is given a copy, because it takes in the changes to the terrain, and drawing must change nothing.
    const { places, flood } = mapOf({ ...hunt }, base);
    const half = 0.44 * Math.min(flood.width, flood.height);
    for (const place of places) {
      if (place.chance > 0) pen.square(place, half, { colour: '#ff6fa8', fill: 0.4 * place.chance });
    }
    for (const { goal } of hunt.hunters) {
      if (goal) pen.circle(goal, 5 * pen.pixel, { colour: '#ff6fa8', edge: 1, width: 2 });
    }
  }
}

/** What an agent's tasks draw for themselves. */
export function tasks(pen: Pen, agent: Pick<Agent, 'runner'>): void {
  for (const task of activeTasks(agent)) task.draw?.(pen);
}

/** What the world's scripts and its systems draw for themselves. */
export function systems(pen: Pen, world: World): void {
  const { base, scripts } = world.use(defaults);
  for (const script of scripts.all) tasks(pen, script);
  for (const { parts } of base.systems.inUse) parts.draw?.(pen);
}

function activeTasks({ runner: { root } }: Pick<Agent, 'runner'>): OpenTask[] {
  return subtree(root)
    .filter((node) => node.isLive)
    .map((node) => node.task);
}
