import { START } from '../core/node.js';
import { Runner } from '../core/runner.js';
import { checkFactory, checkTask } from '../core/task.js';
import type { Agent } from './agent.js';
import type { Brain } from './enemy-type.js';
import { BrainRecorder } from './saving/recorder.js';

/** Calls a brain, and makes a run of its task that has the settings of the agent's last. It changes nothing. */
export function makeRun(agent: Agent, brain: Brain): Runner {
  const { world } = agent;
  checkFactory('brain', brain);
  const recorder = world.saveable ? new BrainRecorder(agent) : undefined;
  const task = brain(agent);
  checkTask('brain: what it returns', task);
  const runner = new Runner(world.roster, task, agent, agent.random, agent.serial);
  runner.recorder = recorder;
  runner.owner = agent;
  recorder?.adopted(runner.root);
  const old = agent.runner as Runner | undefined;
  return old ? Object.assign(runner, { paused: old.paused, timeScale: old.timeScale, tracer: old.tracer }) : runner;
}

/** Cancels the agent's brain, and has this one start in the next tick. */
export function startBrain(agent: Agent, brain: Brain): void {
  const old = agent.runner;
  launch(agent, makeRun(agent, brain));
  agent.brain = brain;
  old.cancel();
}

export function launch(agent: Agent, runner: Runner): void {
  enrol(agent, runner);
  runner.root.post(START);
}

/** Makes a run the agent's own, and has the world give it its turns. */
export function enrol(agent: Agent, runner: Runner): void {
  agent.runner = runner;
  agent.world.motion.claimsChanged(agent);
  agent.unfinishedRuns++;
  runner.roster.add(runner);
}
