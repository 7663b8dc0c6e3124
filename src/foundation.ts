/** All that the main entry point exports but the atoms. They import from here, and so use nothing that a game cannot. */

// The core: tasks and time. It serves without a world.
export { isCancellation } from './core/cancellation.js';
export type { Random } from './core/random.js';
export type { Run, RunStatus } from './core/run.js';
export { Scheduler } from './core/scheduler.js';
export type { SchedulerOptions } from './core/scheduler.js';
export { Task } from './core/task.js';
export type { StopReason, TaskFor } from './core/task.js';

// The checks that our own atoms and presets put their arguments through.
export { checkBoolean, checkCount, checkFinite, checkFunction, checkNotNegative } from './core/check.js';
export { checkOneOf, checkOptions, checkPositive, refuse } from './core/check.js';
export { checkFactory, checkTask } from './core/task.js';
export { checkPoint } from './terrain/point.js';
export { checkSense } from './world/actors/contact.js';
export { checkBounded, checkDistance, checkPace } from './world/traits/units.js';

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
export { angleTo, distance, distanceToArea, pointAt, turnBetween } from './terrain/point.js';
export type { Area, Point, Vector } from './terrain/point.js';
export { areaToSearch } from './terrain/queries/area-to-search.js';
export type { AreaToSearch } from './terrain/queries/area-to-search.js';
export type { Movement } from './terrain/movement.js';
export type { Channel, Path, PathOptions, PlannedPath, Terrain, TerrainHistory } from './terrain/terrain.js';
export { WaypointGraph } from './terrain/queries/waypoint-graph.js';

// The world.
export type { Actor, Gait } from './world/actors/actor.js';
export type { Agent } from './world/agent.js';
export type { Alert } from './systems/senses/observer.js';
export type { Aim } from './world/actors/mover.js';
export { definePreset } from './world/define-preset.js';
export type { Preset } from './world/define-preset.js';
export type { Cone, Hearing } from './systems/senses/traits.js';
export type { Weapon } from './systems/weapons/traits.js';
export type { Brain, EnemyType, Traits } from './world/enemy-type.js';
export type { WorldEvent, WorldEvents } from './world/events.js';
export { defineSystem } from './world/define-system.js';
export type { SystemContext, SystemDefinition, SystemHandle } from './world/define-system.js';
export type { System } from './world/base/systems.js';
export type { SystemTraits } from './world/traits/system-traits.js';
export { changesSince, shareWork } from './world/seams.js';
export { alliesOf, tellAllies } from './systems/squads/tell-allies.js';
export { findFlow } from './systems/paths/find-flow.js';
export { planHunt } from './systems/stealth/plan-hunt.js';
export { planSearch } from './systems/stealth/plan-search.js';
export { reserve, volunteer } from './world/reserve.js';
export type { Clue, ClueOptions } from './systems/senses/clue.js';
export type { Cause, Contact, Sense } from './world/actors/contact.js';
export type { Noise, NoiseOptions } from './systems/senses/noises.js';
export type { Player, PlayerOptions } from './world/actors/player.js';
export type { SavedWorld } from './saving/format.js';
export type { RestoreReport, SavedAgent } from './saving/reports.js';
export type { Snapshot } from './saving/snapshots.js';
export type { RestoreOptions } from './world/saves.js';
export type { SpawnOptions } from './world/spawning.js';
export type { Squad } from './world/squad.js';
export type { Stats } from './world/traits/stats.js';
export { cells } from './world/traits/units.js';
export type { Distance, Pace } from './world/traits/units.js';
export * from './systems/spots/index.js';
export { World } from './world/world.js';
export type { WorldOptions } from './world/world.js';
