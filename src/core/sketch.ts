/** How a shape is painted. */
export interface Ink {
  /** Any colour that CSS knows. */
  readonly colour: string;
  /** The opacity of its inside and of its edge, from 0 to 1. Both default to 0. */
  readonly fill?: number;
  readonly edge?: number;
  /** The edge's width, in pixels. Default 1. */
  readonly width?: number;
  readonly dashed?: boolean;
}

/** What a task or a system draws with in the debug overlay. Places and sizes are in world units. */
export interface Sketch {
  /** One pixel of the screen, in world units. */
  readonly pixel: number;
  line(points: readonly { readonly x: number; readonly y: number }[], ink: Ink): void;
  circle(centre: { readonly x: number; readonly y: number }, radius: number, ink: Ink): void;
  /** Text, centred above a point. */
  mark(text: string, point: { readonly x: number; readonly y: number }, colour: string): void;
}
