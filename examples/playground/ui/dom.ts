export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}`);
  return found;
}

/** Text among the children stays text, so a name from a dropped map is never read as markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Leaves the page alone unless the text is new, as this is called every frame. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function showTabs(
  parent: HTMLElement,
  labels: readonly string[],
  { current, onPick }: { current: number; onPick: (index: number) => void },
): void {
  const tab = (label: string, index: number): HTMLElement =>
    make('button', { ariaCurrent: String(index === current), onclick: () => onPick(index) }, label);
  parent.replaceChildren(...labels.map(tab));
}
