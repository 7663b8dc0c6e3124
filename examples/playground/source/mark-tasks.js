// This is JavaScript because the site's bundler runs it too, on the presets, before there is anything to compile it.

/** Comments and strings are matched first, so that a `new` inside one is passed over. */
const CONSTRUCTION =
  /\/\/.*|\/\*[^]*?\*\/|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`(?:\\[^]|[^`\\])*`|\bnew +([A-Z]\w*)(?=[(<])|\bModes\.onWake(?=\()/g;

export function markTasks(code) {
  return code.replace(CONSTRUCTION, (text, name, index) => {
    if (text === 'Modes.onWake') return `__file.calling(${index}, ${text})`;
    return name ? `new (__file.at(${index + text.length - name.length}, ${name}))` : text;
  });
}
