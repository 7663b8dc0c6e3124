// oxlint-disable-next-line import/default -- `?raw` gives a file's text, which the linter does not know.
import readme from '../../../README.md?raw';

const [, script, enemy] = /```ts\n([^]*?)\nconst world [^]*?world\.spawn\(\{.*?\}, (.*)\);/.exec(
  readme.replaceAll('\r\n', '\n'),
)!;

/** The README's first example as a module: its script, and as the default export, the enemy that it spawns. */
export const EXAMPLE = `${script}\nexport default ${enemy};\n`;
