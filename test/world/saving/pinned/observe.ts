// What a host can see of a world. Each field is named here, so a field that is added later changes no fixture.

const pointOf = (point) => point && [point.x, point.y];
const contactOf = (contact) => contact && [contact.via, contact.target?.id, contact.time, ...pointOf(contact.position)];
const idsOf = (actors) => actors?.map(({ id }) => id);

/** A copy of a user's value, in a form that JSON can hold. */
function plain(value) {
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Error) return String(value);
  if ('removed' in value) return value.id;
  if ('via' in value) return contactOf(value);
  if (Symbol.iterator in value) return Array.from(value, plain);
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, plain(value[key])]));
}

const EVENT_FIELDS = 'contact level previous direction x y angle damage target seconds allies by note'.split(' ');

export function eventOf(event) {
  const fields = EVENT_FIELDS.filter((name) => event[name] !== undefined).map((name) => [name, plain(event[name])]);
  return { type: event.type, agent: event.agent.id, time: event.time, ...Object.fromEntries(fields) };
}

/** For a world with systems or scripts of a game's own, a function that gives what can be seen of those. */
export const ADDITIONS = new WeakMap();

export function stateOf(world) {
  return {
    time: world.time,
    terrainVersion: world.terrainVersion,
    cells: world.terrain.get && [cellOf(world.terrain.get(4, 7)), cellOf(world.terrain.get(13, 4))],
    noises: world.noises.map((n) => [n.x, n.y, n.radius, n.duration, n.age, n.source?.id, n.footstep]),
    players: world.players.map((p) => [p.id, p.team, p.x, p.y, ...pointOf(p.body), p.gait, p.visibility]),
    agents: world.agents.map(agentOf),
    additions: plain(ADDITIONS.get(world)?.()),
  };
}

function cellOf({ blocksWalking, blocksSight, blocksShots, blocksSound, material }) {
  return [blocksWalking, blocksSight, blocksShots, blocksSound, material];
}

function agentOf(agent) {
  const { id, team, facing, ammo, dormant, squad, run } = agent;
  return {
    id,
    team,
    at: pointOf(agent),
    body: pointOf(agent.body),
    velocity: pointOf(agent.velocity),
    facing,
    health: [agent.health, agent.maxHealth],
    ammo,
    alert: [agent.alert, pointOf(agent.alertCause)],
    dormant,
    sees: [agent.seesPlayer, agent.timeInSight],
    contact: contactOf(agent.contact),
    leads: agent.leads.map(contactOf),
    squad: squad && [squad.name, squad.tokens, idsOf(squad.holders), agent.hasToken],
    data: plain(agent.data),
    run: [run.status, run.paused, run.timeScale, plain(run.result ?? run.error)],
  };
}

/** The state of a world and the tree of each running brain, as a fixture keeps them. */
export function pictureOf(world) {
  const running = world.agents.filter(({ run }) => run.status === 'running');
  const trees = Object.fromEntries(running.map(({ id, run }) => [id, run.describe().split('\n')]));
  return JSON.parse(JSON.stringify({ ...stateOf(world), trees }));
}
