import type { SolidRule } from './level.js';

/** One thing in a map that could be its walls. */
export interface SolidChoice {
  /** What to call it in a menu, such as `layer "Houses"`. It holds names from the map, so show it as text. */
  readonly label: string;
  /** What to pass as the option `solid`. The rules of several choices can be joined in one list. */
  readonly solid: readonly SolidRule[];
  /** How many tiles and shapes it picks, or cells outside the floor. */
  readonly count: number;
}

export type LevelErrorDetails = Partial<Pick<LevelError, 'solidChoices' | 'missingFile' | 'subdivide'>> & {
  cause?: unknown;
};

/**
 * What `loadLevel` and `parseLevel` throw when a file is at fault. The message starts with the file's name. The other
 * fields hold what a tool can offer before it tries again.
 */
export class LevelError extends Error {
  override readonly name = 'LevelError';
  /** What could be solid, if that is what is unclear. Otherwise undefined. `solid: []` can always be chosen too. */
  readonly solidChoices: readonly SolidChoice[] | undefined;
  /** The name of every level of the LDtk project, for the option `level`. Empty for any other file. */
  readonly levels: readonly string[] = [];
  /** The file that was not there, under the name that `read` is asked for. */
  readonly missingFile: string | undefined;
  /** What to pass as the option `subdivide`, if the map's cells are too coarse for its walls. */
  readonly subdivide: number | undefined;

  constructor(file: string, problem: string, { solidChoices, missingFile, subdivide, cause }: LevelErrorDetails = {}) {
    super(`${file}: ${problem}`, cause === undefined ? {} : { cause });
    this.solidChoices = solidChoices;
    this.missingFile = missingFile;
    this.subdivide = subdivide;
  }
}
