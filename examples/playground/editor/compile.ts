/** Turns the text of a TypeScript module into the enemy that it exports. */
import * as baddies from 'baddies';
import type { EnemyType } from 'baddies';
import * as presets from 'baddies/presets';
import * as projectiles from 'baddies/projectiles';
import { transform } from 'sucrase';
import { markTasks } from '../source/mark-tasks.js';
import type { SourceFile } from '../source/origins.js';
import { messageOf } from '../ui/hud.js';
import { guardLoops, makeGuard } from './loop-guard.js';

const MODULES: Record<string, object> = { baddies, 'baddies/presets': presets, 'baddies/projectiles': projectiles };
/** What stack traces call the visitor's code. */
const URL = 'your-script.ts';

type Module = (exports: object, require: (name: string) => object, file: SourceFile, guard: () => void) => void;

/** Throws whatever is wrong with the code, as far as that shows before an enemy runs it. */
export function compile(file: SourceFile): EnemyType {
  const { code } = transform(markTasks(file.text), {
    transforms: ['typescript', 'imports'],
    disableESTransforms: true,
  });
  const wrapped = `(function (exports, require, __file, __guard) {${guardLoops(code)}\n})\n//# sourceURL=${URL}`;
  const exports: { default?: EnemyType } = {};
  // oxlint-disable-next-line no-eval -- Running what the visitor has typed is the point of the scene.
  (globalThis.eval(wrapped) as Module)(exports, load, file, makeGuard());
  if (!exports.default) throw new Error('end the script with its enemy: export default { brain: () => new Wait(1) }');
  return exports.default;
}

/** As with a real module, a name that is not exported is an error, and not undefined. */
function load(name: string): object {
  if (!Object.hasOwn(MODULES, name))
    throw new Error(`only ${Object.keys(MODULES).join(', ')} can be imported, not ${name}`);
  return new Proxy(MODULES[name]!, {
    get(module, key) {
      if (key === '__esModule') return true;
      if (!(key in module)) throw new Error(`${name} has no export called ${String(key)}`);
      return Reflect.get(module, key) as unknown;
    },
  });
}

/** An error in words, after the line of the visitor's code that it came from, if that is known. */
export function describeMistake(error: unknown): string {
  const { loc, stack = '' } = Object(error) as { loc?: { line: number }; stack?: string };
  const line = loc?.line ?? String(stack).split(`${URL}:`)[1]?.match(/^\d+/)?.[0];
  // A parser ends its message with a line and a column, and the column is of the rewritten code.
  const message = messageOf(error).replace(/ \(\d+:\d+\)$/, '');
  return line ? `Line ${line}: ${message}` : message;
}
