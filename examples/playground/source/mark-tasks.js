// This is JavaScript because the site's bundler runs it too, on the presets, before there is anything to compile it.

/** Comments and strings are matched first, so that a `new` inside one is passed over. */
const CONSTRUCTION =
  /\/\/.*|\/\*[^]*?\*\/|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`(?:\\[^]|[^`\\])*`|\bnew +([A-Z]\w*)(?=[(<])/g;

export function markTasks(code) {
  return code.replace(CONSTRUCTION, (text, name, index) =>
    name ? `new (__file.at(${index + text.length - name.length}, ${name}))` : text,
  );
}
