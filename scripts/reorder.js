// Puts a compiled module's functions, and each class's methods, in the order in which they compress best. Both are
// hoisted, so their order changes nothing that the module does.
import { decode, encode } from '@jridgewell/sourcemap-codec';
import { astOf } from './syntax-tree.js';

const MAP = '//# sourceMappingURL=data:application/json;base64,';

/** The functions and methods at the top of a module or a bundle. Those of one `owner` may change places. */
export function membersIn(ast) {
  // A bundler numbers the names that clash.
  const nameOf = ({ id }) => id.name.replace(/\d+$/, '');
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

/** For esbuild's output, in which each member has lines of its own. Those that `names` lacks stay where they are. */
export function reorder(compiled, names) {
  const [code, inline] = compiled.split(MAP);
  const members = membersIn(astOf(code)).filter(({ name, isHoisted }) => isHoisted && names.includes(name));
  const waiting = members.toSorted((a, b) => names.indexOf(a.name) - names.indexOf(b.name));
  const lines = code.split('\n');
  const lineAt = (offset) => code.slice(0, offset).split('\n').length - 1;
  const span = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);

  const order = [];
  let from = 0;
  for (const { node, owner } of members) {
    const [next] = waiting.splice(
      waiting.findIndex((other) => other.owner === owner),
      1,
    );
    order.push(...span(from, lineAt(node.start)), ...span(lineAt(next.node.start), lineAt(next.node.end) + 1));
    from = lineAt(node.end) + 1;
  }
  order.push(...span(from, lines.length));

  const map = JSON.parse(Buffer.from(inline, 'base64').toString());
  const mappings = decode(map.mappings);
  map.mappings = encode(order.map((line) => mappings[line] ?? []));
  return order.map((line) => lines[line]).join('\n') + MAP + Buffer.from(JSON.stringify(map)).toString('base64');
}
