// A minifier cannot tell which properties are the library's own business, so the build shortens these for it.
// A name may be listed only if no game, engine or save ever sees it. test/short-names.test.ts checks that.
import { tuning } from './tuning.js';

const INNER = `
  abort absent actors added admits adopt adopted adoptNext advancing agentAt agentsMayFight agentsWithin allowFor
  announce anyWithin argument asBuilt asItWas asking awake barriers base batch before began begin beginTick bodiesMoved
  bodily bookSpot borrow borrowed brainCalled brains branch build busy byBody byId byLength byName canHold canStandAt
  cellIndex change changeRate cheapest check checkBeside checked checkOpen claim claimAim claims claimSteering columnAt
  complaint confine contents copier costAt costOf crowd cushion deal decoder defaults deferred deliver dequeue derived
  disposed diversion dropLeads dropsValues dueAt earlier edition encoder endLater endTick enlist enqueue enrol entries
  entry everyone expectSignals expire extend fail field fillQueues finished finishPipes first firstLink firstUpdater
  flowing following foresight forgetAll foundNoWay fraction frame free friends fringe front gaitOf gap gather giveBack
  goesByTeam groupsFor handleOf handOver harmed hasAvoiders hasChangedSince hasDrifted hasReplaced hasSeveralTeams
  hasSignals hasThrown hasWideMembers heedBlockers hold holds holdsFor hostDt hostiles hostility idleWatchers inAir
  inBurst inflict inHook inOrder install instanceFor inTurn inUse invalidate isAbsent isAmidItsLike isAnonymous isBest
  isBusy isCheapest isClear isClosed isCrowd isData isDoor isFree isFromSave isFromSetUp isHeld isHeldUp isHelpless
  isIdle isListed isLive isMidTick isMissing isNamed isNeutral isOn isOpen isOutdated isOwn isPiped isReady isRevised
  isSameBuild isTurnOf isUniform isUnlinked isWaiting items jumps keepOnly keepRoot keyOf knew lastImage latest
  latestData lattice leadsAlong leaf leaveLead leaves leg lineFor lines linked linkPlayers listener live lives lockedFor
  lookFor lookSoon make makeRecorder makers makeRun markDue materialCounts materialNames materialOf mayBeOld meanwhileOf
  measureColumns measureRow memberSet migrate modes motion motors muted named nameOfBrain nameOfClass names neighbours
  newcomers newTable nextLink nextUpdater nodeAt nodes noteOrigin notice numbered observe onLongRecord onRing order
  outdatedBy overlay owners ownView pair pairing part partOf parts passOnMaps pipes placeOf play population poses
  posingOf positions prepare priorities proceed pushXs pushYs put putAt quarry radii rangeOf rangIn rank reaches reading
  readInputs rebuilder recall recipe record recorder reference references referenceTo referentOf refresh refreshedIn
  regions release releaseSpot remake removePlayer reorder replay reporter reportError reportFault reservations reset
  restingShift restorer restores restoring resumeFrom resuming retrace review rota rowAt samples savedRows savedState
  scriptState seeksAgents senses separations setHealth setResting setSeats settings settle shortest show shown signals
  signature since slack sourceFor sources spend spotOf stages starts statsChanged statsOf stealth stepCount store
  straight strayed subject syncTo take takeSignals takeTurn ticket ticketFor ticksAtOnce ticksWaiting tidings tighten
  timeFor timers timersSet toJson toModes touches tracer turnsToAttacker unsaved updatedIn updates updateToNow values
  valuesOf velocityOf view views visits waitFor walked wantedRate wants wantsRetry warnOnce watchers ways weapons
  whenSettled wordFor workQueue write written
`.match(/\w+/g);

/** Members of agents, players, grids and tasks. A game may give those properties of its own, so these begin with `$`. */
const OUTER = `
  runner memory motor savedOrigin onFoot readHealth reviewClaims faulty queued unfinishedRuns runFinished sample
  firstDoor gridView stepName migration catchUp letGo actorOf influence reviewSide perish fitType
  changedRows restoreRows ownTeam lastHealth nextToVisit childEnded childFor refit unwind givenBody fullName
`.match(/\w+/g);

/** Letters in the order in which minified code uses them, which compresses best. `x` and `y` are taken. */
const LETTERS = 'etnrosiadclufpmhbgwvkSMNAEIOTCRPLDFWGBHUVKqYzJXQZj';
const PAIRS = Array.from(LETTERS, (last) => Array.from(LETTERS.slice(0, 18), (first) => first + last));
const WORDS = ['as', 'at', 'do', 'dt', 'id', 'if', 'in', 'is', 'of', 'on', 'or', 'to', 'up'];
export const SHORT = [...Array.from(LETTERS), ...PAIRS.flat().filter((pair) => !WORDS.includes(pair))];

const tuned = tuning.names.map((group) => group.split(' ').filter((name) => INNER.includes(name)));
/** The names that get each short name in turn. Those in a group are never on one object: see clashes.js. */
export const GROUPS = [...tuned, ...INNER.filter((name) => !tuned.flat().includes(name)).map((name) => [name])];
export const INTERNAL_NAMES = [...INNER, ...OUTER];

/**
 * Runs a rewrite that would lose what says which names to shorten. A string that is marked as a key is shortened. A call
 * of `values` or `entries` is to the language's own method, which keeps its name if that is in quotes. So does
 * another library's method that the source calls in quotes.
 */
export async function withKeysKept(code, rewrite) {
  const marked = code.replace(/\/\* @__KEY__ \*\/(\s*)"/g, '$1"@key ').replace(/\["(\w+)"\]\(/g, '["@kept $1"](');
  return (await rewrite(marked))
    .replaceAll('"@kept ', '"')
    .replaceAll('"@key ', '/* @__KEY__ */ "')
    .replace(/(\?)?\.(values|entries)\(/g, (_, isOptional, name) => `${isOptional ? '?.' : ''}["${name}"](`);
}

/** Options for esbuild, with which each of these groups has the next short name. */
export const shortNamesFor = (groups) => ({
  mangleProps: new RegExp(`^(${INTERNAL_NAMES.join('|')})$`),
  mangleCache: Object.fromEntries([
    ...groups.flatMap((group, rank) => group.map((name) => [name, SHORT[rank]])),
    ...OUTER.map((name, rank) => [name, `$${SHORT[rank]}`]),
  ]),
});
export const shortNames = shortNamesFor(GROUPS);
