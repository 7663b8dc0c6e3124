export { Inspector } from './inspector.js';
export type { InspectorOptions } from './inspector.js';
export { drawOverlay } from './overlay.js';
export type { OverlayLayer, OverlayOptions } from './overlay.js';
export { InspectorPanel } from './panel.js';
export type { InspectorPanelOptions } from './panel.js';
export type { RunningTask } from './panel.js';
export type { CanvasContext } from './pen.js';
