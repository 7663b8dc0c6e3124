import { COLOURS, element } from './dom.js';
import { WINDOW, type Span } from './records.js';
import { LANE_LABEL, timelineRows } from './views.js';

/** The seconds that an arrow key moves the slider. */
const STEP = 0.05;

/** The panel's lanes. Given `scrub`, they can be dragged across, and have a slider below that does the same. */
export class Timeline {
  readonly parts: HTMLElement[];
  readonly #lanes = element('div', '');
  readonly #playhead = element('div', 'position:absolute;inset-block:0;width:2px;background:currentColor');
  readonly #track = element('div', `position:absolute;inset:0 0 0 ${LANE_LABEL}`, [this.#playhead]);
  readonly #slider = element('input', `flex:1;min-width:0;height:1.3em;margin:0;accent-color:${COLOURS.running}`);
  readonly #offset = element('span', `width:${LANE_LABEL};opacity:.7`);

  /** `scrub` is given how many seconds before the timeline's end the user points. */
  constructor(style: string, scrub: ((ago: number) => void) | undefined) {
    const sheet = element('div', 'position:relative;min-height:100%', [this.#lanes, this.#track]);
    this.parts = [element('div', style, [sheet])];
    if (!scrub) return;

    const slider = this.#slider;
    Object.assign(slider, { type: 'range', min: -WINDOW, max: 0, step: STEP, ariaLabel: 'Scrub the timeline' });
    slider.addEventListener('input', () => scrub(-slider.valueAsNumber));
    this.parts.push(element('div', 'flex:1 1 100%;display:flex;align-items:center', [this.#offset, slider]));

    const track = this.#track;
    const drag = ({ clientX, pointerId }: PointerEvent): void => {
      if (!track.hasPointerCapture(pointerId)) return;
      const { right, width } = track.getBoundingClientRect();
      slider.valueAsNumber = (WINDOW * (clientX - right)) / width;
      scrub(-slider.valueAsNumber);
    };
    track.style.cssText += 'cursor:ew-resize;touch-action:pan-y;user-select:none';
    track.addEventListener('pointermove', drag);
    track.addEventListener('pointerdown', (event) => {
      track.setPointerCapture(event.pointerId);
      drag(event);
    });
  }

  /** During a scrub the lanes stay as they were at `end`, and a line shows where `now` is among them. */
  draw(spans: readonly Span[], now: number, end: number | undefined): void {
    const ago = (end ?? now) - now;
    this.#lanes.replaceChildren(...timelineRows(spans, end ?? now));
    this.#playhead.hidden = end === undefined;
    this.#playhead.style.right = `${100 * Math.min(1, ago / WINDOW)}%`;
    this.#offset.textContent = end === undefined ? 'Drag back' : `${ago.toFixed(2)}s ago`;
    if (end === undefined) this.#slider.value = '0';
  }
}
