export { Inspector, type InspectorOptions } from './inspector.js';
export { drawOverlay, type OverlayLayer, type OverlayOptions } from './overlay.js';
export { InspectorPanel, type InspectorPanelOptions, type RunningTask } from './panel.js';
export type { CanvasContext } from './pen.js';
