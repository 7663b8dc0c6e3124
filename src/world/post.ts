import { checkCount, checkFinite } from '../core/check.js';
import { checkPoint, type Point } from '../terrain/point.js';
import type { Agent } from './agent.js';

/** Where an agent belongs. It is saved, and outlives the agent's brain. */
export interface Post extends Point {
  readonly facing: number;
  /** If it is a point of a route: which of the route's stops it is. */
  readonly stop?: number;
}

/** An agent's post. If it has none yet, that becomes where it stands, and the way that it faces. */
export function postOf(agent: Agent): Post {
  if (!agent.memory.post) setPost(agent, { x: agent.x, y: agent.y });
  return agent.memory.post!;
}

/** Gives an agent another post, by default with the facing that it has now. A preset reads it as its brain starts. */
export function setPost(agent: Agent, post: Point & Partial<Post>): void {
  checkPoint('setPost: post', post);
  const { x, y, facing = agent.facing, stop } = post;
  checkFinite('setPost: facing', facing);
  checkCount('setPost: stop', stop ?? 0, 0);
  agent.memory.post = Object.freeze({ x, y, facing, ...(stop !== undefined && { stop }) });
}
