// A quick guess at what moving some of a bundle's text would cost. Text is cheap if the same came a short way before.

/** For runs of each length: the bits that one costs if gzip cannot see the last, and for each doubling of the way there. */
const RUNS = [
  [4, 2.5, 0.4],
  [6, 1.1, 0],
  [11, 1.9, 0],
];
const WINDOW = 32_500;
/** A run that more texts than this have is always near. */
const COMMON = 60;
const LOGS = Float32Array.from({ length: WINDOW + 1 }, (_, way) => Math.log2(way + 60));

/** For each text, its bonds. A bond stands for all the runs that the same texts, its `holders`, have in common. */
export function bondsAmong(texts) {
  const bonds = new Map();
  for (const [length, unseen, doubling] of RUNS) {
    const runs = new Map();
    for (const [holder, text] of texts.entries()) {
      for (let i = 0; i + length <= text.length; i++) {
        const run = text.slice(i, i + length);
        const holders = runs.get(run) ?? runs.set(run, []).get(run);
        if (holders.at(-1) !== holder) holders.push(holder);
      }
    }
    for (const holders of runs.values()) {
      if (holders.length < 2 || holders.length > COMMON) continue;
      const key = holders.join();
      const bond = bonds.get(key) ?? bonds.set(key, { holders, unseen: 0, doubling: 0 }).get(key);
      bond.unseen += unseen;
      bond.doubling += doubling;
    }
  }
  const own = texts.map(() => []);
  for (const bond of bonds.values()) for (const holder of bond.holders) own[holder].push(bond);
  return own;
}

const bitsFor = ({ unseen, doubling }, way) => (way < WINDOW ? doubling * LOGS[way] : doubling * LOGS[WINDOW] + unseen);

/** What one more holder at `place` adds to a bond's cost. Those from `from` to `to` do not count. */
function bitsAt(place, bond, places, from, to) {
  let [before, after] = [WINDOW, WINDOW];
  for (const holder of bond.holders) {
    const other = places[holder];
    if (other >= from && other < to) continue;
    if (other < place) before = Math.min(before, place - other);
    else after = Math.min(after, other - place);
  }
  return bitsFor(bond, before) + bitsFor(bond, after) - bitsFor(bond, before + after);
}

/** The bytes that it would add to move the texts of `run`, which lie together, to before `goal`. `places` has where each begins. */
export function costOfMoving(run, goal, bonds, places) {
  const [from, to] = [places[run[0]], places[run.at(-1)] + 1];
  const shift = places[goal] - ((from + to) >> 1) - 1;
  const seen = new Set();
  let bits = 0;
  for (const holder of run) {
    for (const bond of bonds[holder]) {
      if (seen.has(bond)) continue;
      seen.add(bond);
      bits += bitsAt(places[holder] + shift, bond, places, from, to) - bitsAt(places[holder], bond, places, from, to);
    }
  }
  return bits / 8;
}
