// Puts the parts of a compiled module in the order in which they compress best, which changes nothing that it does.
import { decode, encode } from '@jridgewell/sourcemap-codec';
import { declarationsOf, withNeedsFirst } from './load-order.js';
import { astOf } from './syntax-tree.js';

const MAP = '//# sourceMappingURL=data:application/json;base64,';

/** A bundler numbers the names that clash. */
export const withoutNumber = (name) => name.replace(/\d+$/, '');

/** The functions and methods at the top of a module or a bundle. Those of one `owner` may change places. */
export function membersIn(ast) {
  const nameOf = ({ id }) => withoutNumber(id.name);
  return ast.body.flatMap((statement) => {
    const declaration = statement.declaration ?? statement;
    return (declaration.declarations ?? [declaration]).flatMap((one) => {
      const { type, body } = one.init ?? one;
      if (/^(Arrow|FunctionDeclaration)/.test(type))
        return [{ node: one.init ? one : statement, owner: '', name: nameOf(one), isHoisted: !one.init }];
      if (!type.startsWith('Class')) return [];
      return body.body
        .filter((node) => node.type === 'MethodDefinition' && !node.computed && node.kind !== 'set')
        .map((node) => {
          const key = node.key.type === 'Identifier' ? node.key.name : `#${node.key.name}`;
          return { node, owner: nameOf(one), name: `${nameOf(one)}.${key}`, isHoisted: true };
        });
    });
  });
}

/**
 * Puts each node of `arrivals` in the place of the one of `places` with its index. It is for esbuild's output, in which
 * each has lines of its own.
 */
function rearranged(code, inlineMap, places, arrivals) {
  const lines = code.split('\n');
  const lineAt = (offset) => code.slice(0, offset).split('\n').length - 1;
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

/** Orders the functions, and each class's methods, which are all hoisted. Those that `names` lacks stay where they are. */
export function reorder(compiled, names) {
  const [text, inlineMap] = compiled.split(MAP);
  const members = membersIn(astOf(text)).filter(({ name, isHoisted }) => isHoisted && names.includes(name));
  const waiting = members.toSorted((a, b) => names.indexOf(a.name) - names.indexOf(b.name));
  const nextOf = (owner) => waiting.findIndex((other) => other.owner === owner);
  const arrivals = members.map(({ owner }) => waiting.splice(nextOf(owner), 1)[0].node);
  const places = members.map(({ node }) => node);
  const { code, map } = rearranged(text, inlineMap, places, arrivals);
  return code + MAP + Buffer.from(map).toString('base64');
}

/** Orders all the declarations. One that `names` lacks follows the one that it follows now. */
export function reorderStatements(compiled, names) {
  // The comments say which file comes next, which will not be true.
  const [text, inlineMap] = compiled.replace(/^\/\/ .*/gm, '').split(MAP);
  const ast = astOf(text);
  const all = declarationsOf(ast);
  let rank = -1;
  const ranks = new Map(
    Array.from(all.keys(), (name) => [name, (rank = names.includes(name) ? names.indexOf(name) : rank)]),
  );
  const wanted = [...all.keys()].sort((a, b) => ranks.get(a) - ranks.get(b));
  const arrivals = withNeedsFirst(wanted, (name) => all.get(name).needs).map((name) => all.get(name).node);
  const places = ast.body.filter(({ type }) => !type.startsWith('Export'));
  // A bundler keeps a module in one piece if nothing comes before the imports of other modules.
  const imports = ['.', 'rxjs'].flatMap((start) => places.filter(({ source }) => source?.value.startsWith(start)));
  return rearranged(text, inlineMap, places, [...imports, ...arrivals]);
}
