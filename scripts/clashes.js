// Asks the type checker which properties must not be given the same short name.
import { resolve } from 'node:path';
import { SyntaxKind } from 'typescript/ast';
import { API, SymbolFlags } from 'typescript/sync';

/** The syntax that can bring two properties together. A call may be `Object.assign`. */
const SHAPES = new Set(
  `ClassDeclaration ClassExpression InterfaceDeclaration TypeLiteral TypeReference IntersectionType
  ObjectLiteralExpression CallExpression`
    .match(/\w+/g)
    .map((kind) => SyntaxKind[kind]),
);

function nodesUnder(node, found = []) {
  node.forEachChild((child) => void nodesUnder(child, found));
  found.push(node);
  return found;
}

/**
 * For each of the names, the others that it clashes with. Two clash if one object can have both. A name that may be
 * looked for on an object that lacks it, because it is optional or is read through a cast, clashes with all.
 */
export function clashesAmong(names) {
  const clashes = new Map(names.map((name) => [name, new Set()]));
  const meet = (some, others) => {
    for (const one of some) {
      for (const other of others.filter((name) => name !== one)) {
        clashes.get(one).add(other);
        clashes.get(other).add(one);
      }
    }
  };
  const api = new API({ cwd: process.cwd() });
  try {
    const [{ program, checker }] = api.createSnapshot({ openProjects: [resolve('tsconfig.build.json')] }).getProjects();
    const files = program.getSourceFileNames().filter((file) => !file.includes('node_modules'));
    const nodes = files.flatMap((file) => nodesUnder(program.getSourceFile(file)));
    const loose = new Set();
    for (const type of new Set(checker.getTypeAtLocation(nodes.filter(({ kind }) => SHAPES.has(kind))))) {
      const members = checker.getPropertiesOfType(type).filter(({ name }) => clashes.has(name));
      const together = members.map(({ name }) => name);
      meet(together, together);
      for (const { name, flags } of members) if (flags & SymbolFlags.Optional) loose.add(name);
    }
    for (const { kind, name, expression } of nodes) {
      const isCast =
        kind === SyntaxKind.PropertyAccessExpression && expression.expression?.kind === SyntaxKind.AsExpression;
      if (isCast && clashes.has(name.text)) loose.add(name.text);
    }
    meet(loose, names);
  } finally {
    api.close();
  }
  return clashes;
}
