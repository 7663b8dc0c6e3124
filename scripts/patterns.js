// `({ x }) => x + 1` compresses worse than `(point) => point.x + 1`, so the build takes such patterns apart. Like the
// other rewrites, this takes a getter to have no effects, and relies on no inner variable having an outer one's name.
import { edit, insertion, isFunction, isVariable, nodesIn } from './syntax-tree.js';

const EFFECTS = /^(Call|New|Tagged|AssignmentExpression|Update|Await|Yield|Spread|ForOf|ArrayPattern)/;
const isEffect = ({ type, operator, callee }) =>
  operator === 'delete' || (EFFECTS.test(type) && callee?.object?.name !== 'Math');
/** What is in one of these may run later or again, be written to, or have its error caught. */
const isApart = (node) => isFunction(node) || /^(ClassBody|For|While|DoWhile|Try)|Pattern$/.test(node.type);
const isPlain = ({ type, properties }) =>
  type === 'ObjectPattern' &&
  properties.every(({ key, value, computed }) => !computed && key?.name && value.type === 'Identifier');

/** The uses of a variable, if there are at most so many, they only read it, and nothing can have changed since `from`. */
function earlyUses({ name }, from, scope, most) {
  const nodes = nodesIn(scope).filter(([node]) => node.start >= from);
  const uses = nodes.filter(isVariable).filter(([node]) => node.name === name);
  const isEarlyRead = ([use, parent]) => {
    const isTarget =
      parent.type === 'UpdateExpression' || (parent.type === 'AssignmentExpression' && parent.left === use);
    if (isTarget || parent.callee === use || parent.tag === use || parent.id?.type === 'ObjectPattern') return false;
    return !nodes.some(([node]) => {
      if (node.end <= use.start) return isEffect(node);
      return node.start <= use.start && isApart(node);
    });
  };
  return uses.length > 0 && uses.length <= most && uses.every(isEarlyRead) && uses;
}

const readsOf = (object, { key }, uses) =>
  uses.map(([use, { shorthand }]) => edit(use, `${shorthand ? `${use.name}: ` : ''}${object}.${key.name}`));

/** A parameter, or a loop's variable, becomes the whole object if each of its parts can be read where it is used. */
function* wholeObject(pattern, from, scope, replace) {
  const uses = pattern.properties.map(({ value }) => earlyUses(value, from, scope, 2));
  if (uses.length === 0 || !uses.every(Boolean)) return;
  const name = `${pattern.properties[0].value.name}$owner`;
  yield replace(pattern, name);
  for (const [i, property] of pattern.properties.entries()) yield* readsOf(name, property, uses[i]);
}

/** A declaration loses the parts that can be read where they are used. If one is left, it is read by a dot. */
function* fewerParts({ id, init, end }, scope, replace) {
  const object = init.type === 'ThisExpression' ? 'this' : init.name;
  const kept = [];
  for (const property of id.properties) {
    const isLast = kept.length === 0 && property === id.properties.at(-1);
    const uses = object && !isLast && earlyUses(property.value, end, scope, 1);
    if (uses) yield* readsOf(object, property, uses);
    else kept.push(property);
  }
  if (kept.length === 1)
    yield* [replace(id, kept[0].value.name), insertion(init.start, '('), insertion(init.end, `).${kept[0].key.name}`)];
  else if (kept.length < id.properties.length)
    yield replace(id, `{ ${kept.map(({ key, value }) => `${key.name}: ${value.name}`).join(', ')} }`);
}

/** One of the rewrites of tighten.js. */
export function* withoutPatterns(ast, code) {
  const replace = (node, text) => edit(node, text + code.slice(node.start, node.end).replace(/./g, ''));
  for (const [node, parent] of nodesIn(ast)) {
    if (isFunction(node) && !node.generator)
      for (const pattern of node.params.filter(isPlain)) yield* wholeObject(pattern, pattern.end, node, replace);
    for (const declarator of node.declarations?.filter(({ id }) => isPlain(id)) ?? []) {
      if (parent.left === node) yield* wholeObject(declarator.id, parent.body.start, parent, replace);
      else if (parent.type === 'BlockStatement') yield* fewerParts(declarator, parent, replace);
    }
  }
}
