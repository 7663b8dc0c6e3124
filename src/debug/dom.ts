export const COLOURS = {
  running: '#5fd7ff',
  completed: '#7dd3a8',
  cancelled: '#8791a8',
  failed: '#fb5d6b',
  suspended: '#fbd24e',
};

/** Makes a styled element. A string among its children becomes a text node, so nobody's name is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  style: string,
  children: readonly (Node | string)[] = [],
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.style.cssText = style;
  made.append(...children);
  return made;
}
