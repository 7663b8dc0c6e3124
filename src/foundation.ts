/** All that the main entry point exports but the atoms. They import from here, and so use nothing that a game cannot. */

// The core: tasks and time. It serves without a world.
export { isCancellation } from './core/cancellation.js';
export { roll, type Random } from './core/random.js';
export { atan2, cos, sin } from './core/math.js';
export type { Ink, Sketch } from './core/sketch.js';
export type { Run, RunStatus } from './core/run.js';
export type { ReportOptions } from './core/reporter.js';
export { Scheduler, type RunOptions, type SchedulerOptions } from './core/scheduler.js';
export {
  checkFactory,
  checkTask,
  Task,
  type AnyTask,
  type StopReason,
  type TaskAbout,
  type TaskFor,
} from './core/task.js';

// The checks that our own atoms and presets put their arguments through.
export { checkAmount, checkBoolean, checkCount, checkFinite, checkFunction, checkNotNegative } from './core/check.js';
export { checkSize, checkString } from './core/check.js';
export { checkOneOf, checkOptions, checkPositive, guardOptions, refuse, type Guard } from './core/check.js';
export type { Branch } from './core/branch.js';
export { angleTo, checkPoint, distance, distanceToArea, pointAt, turnBetween } from './terrain/point.js';
export type { Area, Point, Vector } from './terrain/point.js';
export { checkSense, type Cause, type Contact, type Sense } from './world/actors/contact.js';
export { cells, checkBounded, checkDistance, checkPace, type Distance, type Pace } from './world/traits/units.js';

// Combinators.
export { Interrupt, type Interruption, type Interruptions } from './combinators/interrupt.js';
export { Parallel, type ParallelResult } from './combinators/parallel.js';
export { Race, type IndexOf, type RaceResult } from './combinators/race.js';
export { Repeat, type RepeatOptions } from './combinators/repeat.js';
export { Script, type ScriptContext, type ScriptOptions } from './combinators/script.js';
export { Sequence, type SequenceResult } from './combinators/sequence.js';
export { Modes, type ModesOptions } from './world/modes/modes.js';
export type { Condition, Cue, Mode, ModeTable } from './world/modes/mode.js';
export { WaitFor } from './world/events/wait-for.js';
export type { AgentOf, ResultOf, TaskGroup } from './combinators/group.js';

// Terrain.
export type { Cell, CellProperties } from './terrain/grid/cell.js';
export { conePolygon, type ConeShape } from './terrain/queries/cone-polygon.js';
export { coverSpots, isHidden, type CoverSpotOptions, type HidingOptions } from './terrain/queries/cover.js';
export { FlowField, type FlowFieldOptions } from './terrain/grid/flow-field.js';
export type { GridShapesOptions, Shape } from './terrain/grid/from-shapes.js';
export { Grid, type GridRowsOptions } from './terrain/grid/grid.js';
export type { CellSize, GridLayout, GridOptions } from './terrain/grid/grid-cells.js';
export { areaToSearch } from './terrain/queries/area-to-search.js';
export type { AreaToSearch, AreaToSearchOptions, SearchStop } from './terrain/queries/area-to-search.js';
export { Heap } from './terrain/heap.js';
export type { Movement } from './terrain/movement.js';
export type { Channel, Path, PathOptions, PlannedPath, Terrain, TerrainHistory } from './terrain/terrain.js';
export { WaypointGraph, type WaypointGraphOptions } from './terrain/queries/waypoint-graph.js';

// The world.
export type { Actor, Gait } from './world/actors/actor.js';
export type { Agent } from './world/agent.js';
export type { Alert, SenseEvents } from './systems/senses/observer.js';
export type { Aim, MotionEvents } from './world/actors/mover.js';
export { definePreset, type Preset, type PresetDefinition } from './world/define-preset.js';
export type { Cone, Hearing } from './systems/senses/traits.js';
export type { Weapon } from './systems/weapons/traits.js';
export type { Effect, EffectEvents, EffectOptions } from './systems/effects/effect.js';
export type { FireOptions, Hit, WeaponEvents } from './systems/weapons/fighter.js';
export type { AnyEnemyType, Brain, EnemyType, Traits } from './world/enemy-type.js';
export type { WorldEvent, WorldEvents } from './world/events.js';
export { defineSystem, type SystemContext, type SystemDefinition, type SystemHandle } from './world/define-system.js';
export { terrainOfType, type Drive, type Locomotion } from './world/locomotion.js';
export type { Phase, System } from './world/base/systems.js';
export type { SystemTraits } from './world/traits/system-traits.js';
export { changesSince, outletOf, runningTasks, seedFor, shareWork, statsOfType } from './world/seams.js';
export { placeMeanwhile, warn, type Outlet } from './world/seams.js';
export { Spawner } from './world/spawners/spawner.js';
export { isFoeOf, timeLeftInTick } from './world/seams.js';
export { alliesOf, tellAllies, type AllyOptions } from './systems/squads/tell-allies.js';
export { findFlow } from './systems/paths/find-flow.js';
export type { PathEvents } from './systems/paths/events.js';
export { planHunt, type PlanHuntOptions } from './systems/stealth/plan-hunt.js';
export { planSearch } from './systems/stealth/plan-search.js';
export { bestLead, type LeadFilter } from './world/leads.js';
export { neighboursOf } from './world/neighbours-of.js';
export { postOf, setPost, type Post } from './world/post.js';
export { reserve, volunteer, type ReserveOptions } from './world/reserve.js';
export type { Clue, ClueOptions } from './systems/senses/clue.js';
export type { Noise, NoiseOptions } from './systems/senses/noises.js';
export type { Footsteps, Player, PlayerOptions } from './world/actors/player.js';
export type { SavedWorld } from './saving/format.js';
export type { RestoreReport, SavedAgent } from './saving/reports.js';
export type { Snapshot } from './saving/snapshots.js';
export type { RestoreOptions } from './world/saves.js';
export type { SpawnOptions } from './world/spawning.js';
export type { Squad } from './world/squad.js';
export type { WorldRunOptions } from './world/scripts.js';
export type { InUnits, Stats } from './world/traits/stats.js';
export type { Abilities } from './world/traits/abilities.js';
export * from './systems/spots/index.js';
export { World, type WorldOptions } from './world/world.js';
