import { checkFunction } from './check.js';

export interface ReportOptions {
  /** Gets each error that nothing caught, and the path of tasks down to where it arose. Default: the console. */
  readonly onError?: (error: unknown, path: string) => void;
  /** Gets each warning of likely misuse. Default: the console. */
  readonly onWarning?: (message: string) => void;
}

/** Passes errors and warnings to the user's handlers, and never throws: one exception would end the game's loop. */
export class Reporter {
  readonly #onError: ReportOptions['onError'];
  readonly #onWarning: ReportOptions['onWarning'];

  constructor(owner: string, { onError, onWarning }: ReportOptions) {
    if (onError !== undefined) checkFunction(`${owner}: onError`, onError);
    if (onWarning !== undefined) checkFunction(`${owner}: onWarning`, onWarning);
    this.#onError = onError;
    this.#onWarning = onWarning;
  }

  error(error: unknown, path: string): void {
    try {
      if (this.#onError) this.#onError(error, path);
      else console.error(`baddies: error in ${path}:`, error);
    } catch (thrown) {
      console.error('baddies: onError threw:', thrown);
    }
  }

  warn(message: string): void {
    try {
      if (this.#onWarning) this.#onWarning(message);
      else console.warn(`baddies: ${message}`);
    } catch (thrown) {
      console.error('baddies: onWarning threw:', thrown);
    }
  }
}
