// A minifier cannot tell which properties are the library's own business, so the build shortens these for it.
// A name may be listed only if no game, engine or save ever sees it. test/short-names.test.ts checks that.

/** The most used come first, and get one letter. */
const INNER = `
  base frame population names write crowd field roster awake first branch copier recipe motors hostility reporter
  absent signature install order signals view visits savedState brains play columnAt handOver firstLink reportFault
  inUse put adopt materialOf rowAt refresh pipes isFromSave live nextUpdater recorder expectSignals invalidate
  isClear positions earlier leaf whenSettled nodeAt lattice edition reservations byBody restoring settings
  referentOf starts weapons argument following advancing firstUpdater materialNames priorities nextLink linked
  firsts neighbours notice beginTick hostiles walked stepCount motion inHook updates began derived actors spend
  disposed tracer flowing fail markDue hasSignals strayed begin asBuilt placeOf agentAt hasAvoiders cushion reaches
  byId hasSeveralTeams newTable poses deliver byName memberSet partOf leave make isDoor shown part entry before
  release noteOrigin syncTo materialCounts costOf prepare build separations radii rangeOf views setResting
  agentsMayFight everyone keepOnly makeRun isAnonymous wantsRetry referenceTo rank inBurst cheapest isUniform
  unsaved finished settle waitFor adoptNext asking barriers jumps regions leadsAlong hasWideMembers restingShift
  isCrowd isNeutral turnsToAttacker idleWatchers costAt isWaiting admits releaseSpot bookSpot batch setHealth
  lockedFor muted hold isMidTick checkOpen statsOf owners isNamed readInputs restores knew listener inTurn fraction
  since leg ticket dropsValues deferred isPiped store scriptState gap record updatedIn rangIn adopted endLater
  abort updateToNow timeFor fillQueues busy keyOf resuming measureRow measureColumns isBest front inAir hostDt
  claimSteering groupsFor seeksAgents isOwn goesByTeam anyWithin review lookSoon harmed canStandAt spotOf isFree
  straight isReady reset observe wants makeRecorder enrol isFromSetUp reference lastImage watchers byLength friends
  slack added hasThrown defaults latestData latest rebuilder touches free isOpen takeSignals dueAt proceed
  resumeFrom asItWas isAmidItsLike retrace extend tighten confine linkPlayers gather isHeldUp claimAim velocityOf
  gaitOf hasAny lookFor forget isIdle endTick claim announce ticketFor foundNoWay removePlayer reorder finishPipes
  lineFor setSeats deal lines enqueue hasChangedSince change diversion isClosed isHeld lookUp isListed leaves
  migrate recall isRevised replay decoder toModes stealth wordFor passOnMaps checkBeside toJson
  isSameBuild refreshedIn holdsFor handleOf onRing timers timersSet reading samples isData isUnlinked complaint lives
  sources makers borrowed hasReplaced isOutdated keepRoot canHold giveBack outdatedBy contents nameOfClass sourceFor
  instanceFor onLongRecord written nameOfBrain brainCalled pairing mayBeOld warnOnce restorer hasDrifted
  references modes show holds take nodes takeTurn named pair check claims
`.match(/\w+/g);

/** Members of agents, players and grids. A game may give those properties of its own, so these begin with `$`. */
const OUTER = `
  runner memory motor savedOrigin onFoot readHealth reviewClaims faulty queued unfinishedRuns runFinished sample
  firstDoor gridView stepName migration catchUp letGo actorOf
`.match(/\w+/g);

/** Letters in the order in which minified code uses them, which compresses best. `x` and `y` are taken. */
const LETTERS = 'etnrosiadclufpmhbgwvkSMNAEIOTCRPLDFWGBHUVKqYzJXQZj';
const PAIRS = Array.from(LETTERS.slice(0, 19), (last) => Array.from(LETTERS.slice(0, 18), (first) => first + last));
const WORDS = ['as', 'at', 'do', 'dt', 'id', 'if', 'in', 'is', 'of', 'on', 'or', 'to', 'up'];
const SHORT = [...LETTERS, ...PAIRS.flat().filter((pair) => !WORDS.includes(pair))];

export const INTERNAL_NAMES = [...INNER, ...OUTER];

/** Options for esbuild. */
export const shortNames = {
  mangleProps: new RegExp(`^(${INTERNAL_NAMES.join('|')})$`),
  mangleCache: Object.fromEntries([
    ...INNER.map((name, rank) => [name, SHORT[rank]]),
    ...OUTER.map((name, rank) => [name, `$${SHORT[rank]}`]),
  ]),
};
