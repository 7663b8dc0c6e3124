// A world with `shooter`, bundled and cut into parts, so that the tuner can put it together in other ways without building.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { compileModules, gameBundle } from './build-options.js';
import { LINKED } from './link.js';
import { declarationsOf } from './load-order.js';
import { movableAmong, nameOfMember, withoutNumber } from './reorder.js';
import { GROUPS, SHORT, shortNamesFor } from './short-names.js';
import { astOf, nodesIn } from './syntax-tree.js';

export const INNER = GROUPS.flat();
const FOLDER = 'out/tune/';

async function bundled(tuning, names, options) {
  await compileModules('esm', FOLDER, tuning, names);
  const contents = `export { Grid, World } from './index.js'; export { shooter } from './presets/index.js';`;
  const stdin = { contents, resolveDir: FOLDER };
  return (await build({ stdin, ...gameBundle, ...options, write: false })).outputFiles[0].text;
}

/** The bundle that the tests would measure with this tuning. */
export const bundleWith = (tuning) => bundled(tuning, shortNamesFor(tuning.names.map((group) => group.split(' '))));

const declarationsIn = (ast) => ast.body.flatMap((node) => node.declarations ?? node).filter(({ id }) => id);
const keysIn = (root) =>
  nodesIn(root).flatMap(([{ key, property, left, computed, shorthand }]) => {
    const node = key ?? property ?? (left?.type === 'PrivateIdentifier' && left);
    return node?.name && !computed ? [{ node, shorthand }] : [];
  });

/**
 * Cuts up `bundleWith(tuning)`. A part is a statement, or a class's head, member or end. Each of its pieces is text, the
 * index of an inner name, or a private name, which begins with `#`. `names` lists all the linked statements.
 */
export async function partsOf(code, tuning) {
  // This has its nodes in the same order, which gives the long name of each short one.
  const named = await bundled(tuning, {}, { minify: false, minifySyntax: true });
  const longs = declarationsIn(astOf(named));
  const all = declarationsOf(astOf(readFileSync(FOLDER + LINKED, 'utf8')));
  const waiting = [...all.keys()];
  // The presets come after the linked module, each under a comment.
  const linkedEnd = named.indexOf(`\n// ${FOLDER}`, named.indexOf(LINKED));

  const parts = declarationsIn(astOf(code)).flatMap((node, i) => {
    const long = longs[i];
    // The bundle has those of the linked statements that are used, in their order.
    const isLinked = long.start < linkedEnd;
    while (isLinked && withoutNumber(waiting[0]) !== withoutNumber(long.id.name)) waiting.shift();
    const name = isLinked ? waiting.shift() : undefined;
    const [members, longMembers] = [node, long].map(({ init }) =>
      init?.type === 'ClassExpression' ? init.body.body : [],
    );
    const isPrivate = ({ key }) => key.type === 'PrivateIdentifier';
    const privates = [...new Set(members.filter(isPrivate).map(({ key }) => `#${key.name}`))];
    const statement = { name, needs: all.get(name)?.needs, className: withoutNumber(long.id.name), privates };

    const longKeys = keysIn(long);
    const keys = keysIn(node)
      .map((key, k) => ({ ...key, index: INNER.indexOf(longKeys[k].node.name) }))
      .sort((a, b) => a.node.start - b.node.start);
    const cut = (from, to, before, after) => {
      const pieces = [before];
      for (const { node, shorthand, index } of keys.filter(({ node }) => node.start >= from && node.start < to)) {
        const piece = node.type === 'PrivateIdentifier' ? `#${node.name}` : index;
        if (piece === -1) continue;
        pieces.push(code.slice(from, node.start), piece, shorthand ? `:${node.name}` : '');
        from = node.end;
      }
      return { statement, pieces: [...pieces, code.slice(from, to) + after].filter((piece) => piece !== '') };
    };
    const head = cut(node.start, members[0]?.start ?? node.end, node.body ? ';' : ',', '');
    const movable = movableAmong(members);
    const rest = members.map((member, k) => ({
      ...cut(member.start, member.end, '', k === members.length - 1 && member.type !== 'MethodDefinition' ? ';' : ''),
      member: nameOfMember(longMembers[k]),
      isMovable: movable.includes(member),
      declares: isPrivate(member) && `#${member.key.name}`,
    }));
    return members.length > 0 ? [head, ...rest, { statement, pieces: ['}'] }] : head;
  });
  return { parts, names: [...all.keys()] };
}

/** The text of each part, with these short names. A minifier names a class's private members in their order. */
export function textsOf(parts, ranks) {
  const declared = new Map();
  for (const { statement, declares } of parts)
    if (declares) declared.set(statement, [...(declared.get(statement) ?? []), declares]);
  return parts.map(({ statement, pieces }) => {
    let text = '';
    for (const piece of pieces) {
      if (typeof piece === 'number') text += SHORT[ranks[piece]];
      else text += (piece[0] === '#' && statement.privates[declared.get(statement)?.indexOf(piece)]) || piece;
    }
    return text;
  });
}
