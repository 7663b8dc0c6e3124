/** Running a script or a brain again as far as a spawner, and no further. No task is started. */
import type { TaskNode } from '../../core/node.js';
import type { AgentImage } from '../../saving/image.js';
import { Pairing } from '../../saving/replay/pairing.js';
import type { TaskImage } from '../../saving/replay/records.js';
import { childOf, expectTask, replayScript } from '../../saving/replay/replay.js';
import { Restorer } from '../../saving/restore-agent.js';
import { tablesFor, type SaveableWorld } from '../../saving/saveable.js';

/**
 * Gives the last node of a trail, or throws if the code now does something else. The save may yet be refused, so the
 * world and the mind are put back as they were.
 */
export async function followTrail(world: SaveableWorld, trail: AgentImage): Promise<TaskNode> {
  const { agent: mind, tasks, brain } = trail;
  const { state, base, copier } = world;
  const tables = tablesFor(world, mind);
  const { runner, data } = mind;
  const { latestData } = mind.savedOrigin!;
  const before = [tables.inputs.read(mind), tables.agent.read(mind), state.world.read()] as const;
  mind.data = copier.copy(data);
  base.events.muted = true;
  try {
    const replayer = new Restorer(world, trail, {
      pairing: new Pairing(copier),
      nodes: new Map(),
      mayBeOld: true,
      time: 0,
    });
    replayer.begin();
    replayer.recall(tasks[0]!.recipe.made?.inputs ?? trail.inputs);
    mind.runner = world.brains.makeRun(mind, brain);
    return await descend(mind.runner.root, tasks, replayer);
  } finally {
    // It is dropped and not cancelled: its script's `finally` blocks are for the real run.
    if (mind.runner !== runner) mind.runner.status = 'cancelled';
    Object.assign(mind, { runner, data });
    mind.savedOrigin!.latestData = latestData;
    tables.inputs.write(mind, before[0]);
    tables.agent.write(mind, before[1]);
    state.world.write(undefined, before[2]);
    base.systems.tell('restored');
    base.events.muted = false;
  }
}

async function descend(root: TaskNode, tasks: readonly TaskImage[], replayer: Restorer): Promise<TaskNode> {
  let node = root;
  for (const [depth, image] of tasks.entries()) {
    expectTask(node, image.recipe.signature);
    node.phase = 'running';
    node.task.agent = node.runner.agent;
    node.task.random = node.runner.random;
    const next = tasks[depth + 1];
    if (!next) break;
    const child = image.stepCount > 0 ? await replayScript(node, image, next, replayer) : childOf(node, next, replayer);
    if (!child) throw new Error(`${node.name} no longer has "${next.recipe.key}"`);
    node = child;
  }
  return node;
}
