/** What each of the paths' events carries. */
export interface PathEvents {
  /** It has come to a shut cell of a material that it `opens`, and waits. Open the cell, or it will go round. */
  atDoor: { column: number; row: number; material: string };
  /** It has struck a blow at a solid cell of a material that it `breaks`. It goes on until you clear the cell. */
  breaking: { column: number; row: number; material: string; damage: number };
}
