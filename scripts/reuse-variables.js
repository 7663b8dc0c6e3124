// Gives a new local the place of one that is no longer needed, so that a minified function has fewer names and `let`s.
// A variable that a closure uses is left alone, and so is one that a loop may come back to.
import { astOf, edit, isFunction, isVariable, nodesIn, withEdits } from './syntax-tree.js';

const isLoop = ({ type }) => /^(For|While|DoWhile)/.test(type);
const isClosure = (node) => isFunction(node) || node.type === 'ClassBody';
const holds = (outer, inner) => outer.start <= inner.start && inner.end <= outer.end;

function* reuseIn(fn) {
  const own = [...nodesIn(fn, isClosure)];
  const mentions = [...nodesIn(fn)].filter(isVariable);
  const [closures, loops] = [isClosure, isLoop].map((is) => own.map(([node]) => node).filter(is));
  /** The variables that may be used again: each one's name, its scope, and where it is last needed. */
  const spares = [];

  /** Undefined if a closure uses the variable. A loop's counter is needed until the loop ends. */
  function lifeOf({ name }, scope) {
    const uses = mentions.filter(([node]) => node.name === name && holds(scope, node));
    if (uses.some(([node]) => closures.some((closure) => holds(closure, node)))) return undefined;
    const until = scope.type === 'ForStatement' ? scope.end : Math.max(...uses.map(([node]) => node.end));
    return { name, scope, uses, until };
  }

  function spareFor(declarator, { scope }) {
    const isHead = isLoop(scope);
    if ((!declarator.init && !scope.right) || scope.init?.declarations.length > 1) return undefined;
    return spares.find((spare) => {
      const loop = loops.find(
        (one) => one !== spare.scope && holds(spare.scope, one) && holds(one, scope) && one !== scope,
      );
      return holds(spare.scope, scope) && spare.until <= (loop?.start ?? ((isHead && scope.right) || declarator).end);
    });
  }

  /** For a pattern, it adds each variable in that. */
  function add(id, scope) {
    if (id.type === 'Identifier') spares.push(...[lifeOf(id, scope)].filter(Boolean));
    else
      for (const part of id.properties ?? id.elements ?? [id.value ?? id.left ?? id.argument])
        if (part) add(part, scope);
  }

  for (const parameter of fn.params) add(parameter, fn);
  for (const [node, scope] of own) {
    if (node.type !== 'VariableDeclaration' || node.kind === 'var' || scope.type === 'SwitchCase') continue;
    let wasReused = true;
    for (const [i, declarator] of node.declarations.entries()) {
      const { id } = declarator;
      const life = id.type === 'Identifier' && lifeOf(id, scope);
      const spare = life && spareFor(declarator, life);
      if (spare) {
        spare.until = life.until;
        for (const [use, { shorthand }] of life.uses)
          yield edit(use, shorthand ? `${use.name}: ${spare.name}` : spare.name);
      } else add(id, scope);
      const lead = { start: i > 0 ? node.declarations[i - 1].end : node.start, end: declarator.start };
      if (spare || wasReused) yield { ...lead, text: `${i > 0 ? ';' : ''}${spare ? '' : 'let '}` };
      wasReused = !!spare;
    }
  }
}

/** Each edit keeps to its line. */
export function reuseVariables(code) {
  const functions = [...nodesIn(astOf(code))].map(([node]) => node).filter(isFunction);
  const edits = functions.flatMap((fn) => [...reuseIn(fn)]);
  return withEdits(
    code,
    edits.map((one) => ({ ...one, text: one.text + code.slice(one.start, one.end).replace(/./g, '') })),
  );
}
