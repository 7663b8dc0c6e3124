// The core: tasks and time. It serves without a world.
export { isCancellation } from './core/cancellation.js';
export type { Random } from './core/random.js';
export type { Run, RunStatus } from './core/run.js';
export { Scheduler } from './core/scheduler.js';
export type { SchedulerOptions } from './core/scheduler.js';
export { Task } from './core/task.js';
export type { StopReason, TaskFor } from './core/task.js';

// Combinators.
export { Interrupt } from './combinators/interrupt.js';
export type { Interruption } from './combinators/interrupt.js';
export { Parallel } from './combinators/parallel.js';
export { Race } from './combinators/race.js';
export { Repeat } from './combinators/repeat.js';
export { Script } from './combinators/script.js';
export type { ScriptContext } from './combinators/script.js';
export { Sequence } from './combinators/sequence.js';

// Terrain.
export type { Cell, CellProperties } from './terrain/grid/cell.js';
export { conePolygon } from './terrain/queries/cone-polygon.js';
export { coverSpots, isHidden } from './terrain/queries/cover.js';
export { FlowField } from './terrain/grid/flow-field.js';
export { Grid } from './terrain/grid/grid.js';
export { angleTo, distance, pointAt, turnBetween } from './terrain/point.js';
export type { Point, Vector } from './terrain/point.js';
export { areaToSearch } from './terrain/queries/area-to-search.js';
export type { AreaToSearch } from './terrain/queries/area-to-search.js';
export type { Channel, Path, PathOptions, Terrain } from './terrain/terrain.js';
export { WaypointGraph } from './terrain/queries/waypoint-graph.js';

// The world.
export type { Actor, Gait } from './systems/base/actors/actor.js';
export type { Agent, Aim, Alert } from './world/agent.js';
export { definePreset } from './world/define-preset.js';
export type { Preset } from './world/define-preset.js';
export type { Cone, Hearing, Weapon } from './systems/base/abilities.js';
export type { Brain, EnemyType, Traits } from './world/enemy-type.js';
export type { WorldEvent, WorldEvents } from './world/events.js';
export { findFlow } from './world/flows.js';
export type { Contact, Sense } from './systems/base/actors/contact.js';
export type { Noise, NoiseOptions } from './world/noise.js';
export type { Player, PlayerOptions } from './systems/base/actors/player.js';
export type { SavedWorld } from './world/saving/format.js';
export type { RestoreOptions } from './world/saving/restore.js';
export type { SpawnOptions } from './world/spawning.js';
export type { Squad } from './world/squad.js';
export type { Stats } from './systems/base/stats.js';
export { cells } from './systems/base/units.js';
export type { Distance, Pace } from './systems/base/units.js';
export { World } from './world/world.js';
export type { WorldOptions } from './world/world.js';

// Atoms.
export { AimAndShoot } from './atoms/aim-and-shoot.js';
export { AimAtPlayer } from './atoms/aim-at-player.js';
export { AimForward } from './atoms/aim-forward.js';
export { CallAllies } from './atoms/call-allies.js';
export { Chase } from './atoms/chase.js';
export { Do } from './atoms/do.js';
export { Face } from './atoms/face.js';
export { FindPath } from './atoms/find-path.js';
export { FireInTurn } from './atoms/fire-in-turn.js';
export { Flee } from './atoms/flee.js';
export { Follow } from './atoms/follow.js';
export { HearPlayer } from './atoms/hear-player.js';
export { HoldPost } from './atoms/hold-post.js';
export { HoldToken } from './atoms/hold-token.js';
export { InRange } from './atoms/in-range.js';
export { Investigate } from './atoms/investigate.js';
export { KeepInRange } from './atoms/keep-in-range.js';
export { LieDormant } from './atoms/lie-dormant.js';
export { LookAround } from './atoms/look-around.js';
export { LosePlayer } from './atoms/lose-player.js';
export { Notice } from './atoms/notice.js';
export { Orbit } from './atoms/orbit.js';
export { OutOfRange } from './atoms/out-of-range.js';
export type { Arrival } from './atoms/path-follower.js';
export { PatrolAtRandom } from './atoms/patrol-at-random.js';
export { PatrolCompass } from './atoms/patrol-compass.js';
export { Patrol } from './atoms/patrol.js';
export type { RouteMode } from './atoms/patrol.js';
export { PullTrigger } from './atoms/pull-trigger.js';
export { Pursue } from './atoms/pursue.js';
export { Reload } from './atoms/reload.js';
export { ReturnTo } from './atoms/return-to.js';
export { RunToAlly } from './atoms/run-to-ally.js';
export { SearchArea } from './atoms/search-area.js';
export { SpotPlayer } from './atoms/spot-player.js';
export { StepBack } from './atoms/step-back.js';
export { Strafe } from './atoms/strafe.js';
export { Strike } from './atoms/strike.js';
export { Swarm } from './atoms/swarm.js';
export { TakeCover } from './atoms/take-cover.js';
export { Until } from './atoms/until.js';
export { WaitFor } from './atoms/wait-for.js';
export { Wait } from './atoms/wait.js';
export { WalkAround } from './atoms/walk-around.js';
