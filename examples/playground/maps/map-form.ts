import { byId, make } from '../ui/dom.js';
import type { DroppedMap } from './dropped-map.js';

/** Shows a map's choices of level and walls, and what keeps it from being played. `onChoice` is given a change to make. */
export function showMapForm(map: DroppedMap, problem: string, onChoice: (change: () => void) => void): void {
  const form = byId('map-choices');
  const rows: HTMLElement[] = [];
  if (map.levels.length > 1) {
    const options = map.levels.map((name) => make('option', { value: name, selected: name === map.level }, name));
    const select = make('select', { name: 'level', ariaLabel: 'Level' }, ...options);
    select.addEventListener('change', () => onChoice(() => map.pickLevel(select.value)));
    rows.push(make('div', {}, make('b', {}, 'Level'), select));
  }
  if (map.wallChoices.length > 0) {
    const choices = map.wallChoices;
    const boxes = choices.map((choice, index) =>
      make('input', { type: 'checkbox', name: `walls-${index}`, checked: map.walls?.includes(choice) }),
    );
    const labels = choices.map(({ label, count }, index) => make('label', {}, boxes[index]!, `${label} (${count})`));
    const onchange = (): void => onChoice(() => (map.walls = choices.filter((_, index) => boxes[index]!.checked)));
    rows.push(make('div', { onchange }, make('b', {}, 'Which are the walls?'), ...labels));
  }
  if (problem) rows.push(make('div', { role: 'alert' }, problem));

  const focused = form.contains(document.activeElement) && (document.activeElement as HTMLInputElement).name;
  form.replaceChildren(...rows);
  form.hidden = rows.length === 0;
  if (focused) form.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus();
}
