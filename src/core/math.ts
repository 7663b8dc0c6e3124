/**
 * JavaScript leaves it to each engine how to round `Math.sin` and its kin, and one differing bit is soon a different
 * game. These use only the operations whose results are laid down exactly, so every engine gives the same bits. For the
 * sizes that a game has, they are within a few units in the last place of the truth.
 */

/** π/2 in two parts. The high one has so few digits that a whole multiple of it is exact. */
const QUARTER_TURN_LOW = 6.077100506506192e-11;
const QUARTER_TURN_HIGH = Math.PI / 2 - QUARTER_TURN_LOW;
/**
 * The angles whose tangents are 0, 1/8, 2/8 and so on up to 1, by a long series. That is slow to settle for a large
 * tangent, so those angles are measured back from the diagonal.
 */
const EIGHTHS = /* @__PURE__ */ Array.from({ length: 9 }, (_, eighths) => {
  const x = eighths < 4 ? eighths / 8 : (8 - eighths) / (8 + eighths);
  const s = x * x;
  let series = 0;
  for (let power = 99; power > 1; power -= 2) series = 1 / power - s * series;
  const angle = x - x * s * series;
  return eighths < 4 ? angle : Math.PI / 4 - angle;
});

export function sin(angle: number): number {
  return sineFrom(angle, 0);
}

export function cos(angle: number): number {
  return sineFrom(angle, 1);
}

/** The sine of an angle plus some quarter turns. Within an eighth of a turn of an axis, a Taylor series is enough. */
function sineFrom(angle: number, extraQuarters: number): number {
  const quarters = Math.round(angle * (2 / Math.PI));
  const x = angle - quarters * QUARTER_TURN_HIGH - quarters * QUARTER_TURN_LOW;
  const quadrant = (quarters + extraQuarters) & 3;
  const s = x * x;
  let value;
  if (quadrant & 1) {
    // prettier-ignore
    value = 1 + s * (-1 / 2 + s * (1 / 24 + s * (-1 / 720 + s * (1 / 40320 + s * (-1 / 3628800
      + s * (1 / 479001600 + s * (-1 / 87178291200 + s * (1 / 20922789888000))))))));
  } else {
    // prettier-ignore
    value = x + x * s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * (1 / 362880
      + s * (-1 / 39916800 + s * (1 / 6227020800 + s * (-1 / 1307674368000)))))));
  }
  return quadrant & 2 ? -value : value;
}

/** As `Math.atan2`, for finite numbers. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const down = Math.abs(y);
  const ratio = down === 0 ? 0 : down > across ? across / down : down / across;
  // What is left after the nearest eighth is so small that a short series gives its angle.
  const eighths = Math.round(ratio * 8);
  const rest = (ratio - eighths / 8) / (1 + (ratio * eighths) / 8);
  const s = rest * rest;
  const series = -1 / 3 + s * (1 / 5 + s * (-1 / 7 + s * (1 / 9 + s * (-1 / 11 + s * (1 / 13)))));
  let angle = EIGHTHS[eighths]! + (rest + rest * s * series);
  if (down > across) angle = Math.PI / 2 - angle;
  // Dividing 1 by a number is the way to tell -0 from 0.
  if (1 / x < 0) angle = Math.PI - angle;
  return 1 / y < 0 ? -angle : angle;
}

/** As `Math.exp`, to about twelve digits. It halves x until a short series will do, and then squares as often. */
export function exp(x: number): number {
  if (Math.abs(x) > 750) return x > 0 ? Infinity : 0;
  let halvings = 0;
  for (; Math.abs(x) > 1 / 16; halvings++) x /= 2;
  let value = 1;
  for (let term = 8; term > 0; term--) value = 1 + (value * x) / term;
  for (; halvings > 0; halvings--) value *= value;
  return value;
}

export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** `x ** 2` is `Math.pow`, which an engine may also round in its own way. */
export function square(x: number): number {
  return x * x;
}
