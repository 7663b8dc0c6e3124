// Puts the parts of a compiled module in the order in which they compress best, which changes nothing that it does.
import { decode, encode } from '@jridgewell/sourcemap-codec';
import { declarationsOf } from './load-order.js';
import { astOf, nodesIn } from './syntax-tree.js';

const MAP = '//# sourceMappingURL=data:application/json;base64,';
/** Terser names a character set, and esbuild does not. */
const withMap = (compiled) => compiled.replace('json;charset=utf-8;', 'json;').split(MAP);

/** A bundler numbers the names that clash. */
export const withoutNumber = (name) => name.replace(/\d+$/, '');

/** The classes at the top of a module or a bundle: each one's name, and its members. */
export function classesIn(ast) {
  return ast.body
    .map((statement) => statement.declaration ?? statement)
    .flatMap((declaration) => declaration.declarations ?? [])
    .filter(({ init }) => init?.type === 'ClassExpression')
    .map(({ id, init }) => ({ name: withoutNumber(id.name), members: init.body.body }));
}

/** Those that may go anywhere in their class: methods, and private fields with no value, unless a field may use one. */
export function movableAmong(members) {
  const readsThis = (member) => nodesIn(member).some(([{ type }]) => type === 'ThisExpression');
  const isEarly = members.some((member) => member.type !== 'MethodDefinition' && readsThis(member));
  const isBare = (field) => field.key?.type === 'PrivateIdentifier' && !field.value && !field.static;
  return members.filter((member) => member.type === 'MethodDefinition' || (!isEarly && isBare(member)));
}

/** What the tuning calls a member. */
export function nameOfMember({ key, kind }) {
  return (key.type === 'PrivateIdentifier' ? '#' : '') + withoutNumber(key.name ?? '') + (kind === 'set' ? '=' : '');
}

/**
 * These in the order of `names`. One that `names` lacks follows the one that it follows now, and each follows all that
 * it needs.
 */
function inOrder(all, names, nameOf, needsOf = () => []) {
  const known = new Map(names.map((name, rank) => [name, rank]));
  const ranks = new Map();
  let rank = -1;
  for (const one of all) {
    rank = known.get(nameOf(one)) ?? rank;
    ranks.set(one, Math.max(rank, ...needsOf(one).map((need) => ranks.get(need))));
  }
  return all.toSorted((a, b) => ranks.get(a) - ranks.get(b));
}

/**
 * Puts each node of `arrivals` in the place of the one of `places` with its index. Each must have lines of its own.
 */
function rearranged(code, inlineMap, places, arrivals) {
  const lines = code.split('\n');
  const breaks = Array.from(code.matchAll(/\n/g), ({ index }) => index);
  const lineAt = (offset) => breaks.findLastIndex((index) => index < offset) + 1;
  const span = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);

  const order = [];
  let from = 0;
  for (const [i, { start, end }] of places.entries()) {
    order.push(...span(from, lineAt(start)), ...span(lineAt(arrivals[i].start), lineAt(arrivals[i].end) + 1));
    from = lineAt(end) + 1;
  }
  order.push(...span(from, lines.length));

  const map = JSON.parse(Buffer.from(inlineMap, 'base64').toString());
  const mappings = decode(map.mappings);
  map.mappings = encode(order.map((line) => mappings[line] ?? []));
  return { code: order.map((line) => lines[line]).join('\n'), map: JSON.stringify(map) };
}

/** Orders the members of each class that `orders` names. Those that are not movable keep their order. */
export function reorderMembers(compiled, orders) {
  const [text, inlineMap] = withMap(compiled);
  const classes = /\bclass\b/.test(text) ? classesIn(astOf(text)).filter(({ name }) => name in orders) : [];
  if (classes.length === 0) return compiled;
  const places = classes.flatMap(({ members }) => members);
  const arrivals = classes.flatMap(({ name, members }) => {
    const movable = movableAmong(members);
    const others = members.filter((member) => !movable.includes(member));
    const wanted = inOrder(members, orders[name].split(' '), nameOfMember);
    return wanted.map((member) => (movable.includes(member) ? member : others.shift()));
  });
  const { code, map } = rearranged(text, inlineMap, places, arrivals);
  return code + MAP + Buffer.from(map).toString('base64');
}

/** Orders all the declarations, as far as they can still load. */
export function reorderStatements(compiled, names) {
  // The comments say which file comes next, which will not be true.
  const [text, inlineMap] = withMap(compiled.replace(/^\/\/ .*/gm, ''));
  const ast = astOf(text);
  const all = declarationsOf(ast);
  const order = inOrder([...all.keys()], names, String, (name) => all.get(name).needs);
  const arrivals = order.map((name) => all.get(name).node);
  const places = ast.body.filter(({ type }) => !type.startsWith('Export'));
  const imports = places.filter(({ source }) => source);
  return rearranged(text, inlineMap, places, [...imports, ...arrivals]);
}
