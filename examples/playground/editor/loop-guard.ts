/** Stops a visitor's code that would never give the page back. */
import { parse } from 'acorn';
import type { AnyNode } from 'acorn';

/** Code is taken to be looping after this many laps and calls without a pause, or after a second of slow ones. */
const MOST_LAPS = 2_000_000;
const SLOW_LAPS = 100;
const MOST_MILLISECONDS = 1000;

const LOOPS = ['WhileStatement', 'DoWhileStatement', 'ForStatement', 'ForInStatement', 'ForOfStatement'];
const FUNCTIONS = ['FunctionDeclaration', 'FunctionExpression', 'ArrowFunctionExpression'];

/** Puts a call of `__guard` at the start of each loop's and each function's body. Every line keeps its number. */
export function guardLoops(code: string): string {
  const insertions: [offset: number, text: string][] = [];
  const visit = (node: AnyNode): void => {
    const body = [...LOOPS, ...FUNCTIONS].includes(node.type) ? (node as { body: AnyNode }).body : undefined;
    const isExpression = FUNCTIONS.includes(node.type) && body?.type !== 'BlockStatement';
    if (body?.type === 'BlockStatement') insertions.push([body.start + 1, '__guard();']);
    else if (body) insertions.push([body.start, isExpression ? '(__guard(), ' : '{__guard();']);
    for (const child of Object.values(node).flat() as (AnyNode | null)[]) if (child?.type) visit(child);
    if (body && body.type !== 'BlockStatement') insertions.push([body.end, isExpression ? ')' : '}']);
  };
  visit(parse(code, { ecmaVersion: 'latest' }));

  insertions.sort(([a], [b]) => a - b);
  const pieces = insertions.map(([offset, text], index) => code.slice(insertions[index - 1]?.[0], offset) + text);
  return pieces.join('') + code.slice(insertions.at(-1)?.[0]);
}

/**
 * Makes a `__guard`. A timer starts its count again, and no timer fires while code spins, even through `await`. Until
 * then it throws at every call, so a loop that catches the error gets no further than its next lap.
 */
export function makeGuard(): () => void {
  let laps = 0;
  let began = 0;
  return () => {
    if (laps++ === 0) {
      began = performance.now();
      setTimeout(() => (laps = 0));
    }
    const isSlow = laps % SLOW_LAPS === 0 && performance.now() - began > MOST_MILLISECONDS;
    if (isSlow) laps = MOST_LAPS;
    if (laps < MOST_LAPS) return;
    throw new RangeError('this loop never lets the game go on; give it an end, or an await s.start(…) that takes time');
  };
}
