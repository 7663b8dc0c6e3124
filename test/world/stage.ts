import { Grid, Task, Wait, World } from 'baddies';
import { basics } from '../../src/world/base/base.js';

export const idle = () => new Wait(Infinity);

/** A task made of the hooks given. Each is called with the task and its agent. */
export function act(hooks) {
  const task = new (class Act extends Task {})();
  for (const [name, hook] of Object.entries(hooks)) task[name] = (...rest) => hook(task, task.agent, ...rest);
  return task;
}

/** A world on a text map with cells of 32, in which any letter marks a place, and what happens is collected. */
export function stage(map?, { legend, ...options } = {}) {
  const letters = Object.fromEntries([...(map?.join('').match(/[A-Za-z]/g) ?? [])].map((letter) => [letter, false]));
  const grid = map && Grid.fromRows(map, { legend: { ...letters, ...legend } });
  const errors = [];
  const warnings = [];
  const events = [];
  const world = new World({
    terrain: grid,
    onError: (error, path) => errors.push(`${path}: ${error.message}`),
    onWarning: (message) => warnings.push(message),
    ...options,
  });
  world.events.subscribe((event) => events.push(event));
  const at = (letter) => {
    const row = map.findIndex((line) => line.includes(letter));
    return { ...grid.centreOf(map[row].indexOf(letter), row) };
  };
  const play = async (seconds, hz = 60, each?) => {
    for (let frame = 0; frame < Math.round(seconds * hz); frame++) {
      each?.(1 / hz);
      await world.tick(1 / hz);
    }
  };
  const spawn = (place, type = {}, spawnOptions?) =>
    world.spawn(typeof place === 'string' ? at(place) : place, { brain: idle, ...type }, spawnOptions);
  const all = (type) => events.filter((event) => event.type === type);
  return { world, grid, at, play, spawn, errors, warnings, events, all };
}

/** Notes the work that each tick spends on questions and in lanes, and the kinds of lane that did any. */
export function meterWork(world) {
  const { workQueue: queue, frame } = world.use(basics);
  const [spend, share] = [queue.spend.bind(queue), queue.share.bind(queue)];
  const [asked, shared, kinds] = [new Map(), new Map(), new Set()];
  const note = (ticks, work) => (ticks.set(frame.ticks, (ticks.get(frame.ticks) ?? 0) + work), work);
  queue.spend = (work) => spend(note(asked, work));
  queue.share = (lane, work, rate = 1) =>
    share(
      lane,
      (allowance) => {
        const amount = work(allowance);
        note(shared, amount / rate);
        if (amount > 0) kinds.add(lane.split(' ')[0]);
        return amount;
      },
      rate,
    );
  return {
    kinds,
    get asked() {
      return [...asked.values()];
    },
    get shared() {
      return [...shared.values()];
    },
  };
}
