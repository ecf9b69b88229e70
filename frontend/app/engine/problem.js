/** @typedef {{row: number, square: number, color: string, board?: number}} Mend A change that would end a clash of Wordle rows. */

/** An error to show the user. Below status 500 it is the request's own fault, wherever it is sent. */
export class Problem extends Error {
  /** @param {{detail: string, status?: number, code?: string, param?: string | null,
   *   mends?: Mend[]} & Partial<import("../messages/templates.js").Message>} problem */
  constructor({
    detail,
    status = 503,
    code = "unavailable",
    param = null,
    mends = [],
    message,
    values,
  }) {
    super(detail);
    /** The solver's name for `detail`, and its values. The page's own errors have none. */
    this.named = message && values ? { message, values } : null;
    this.status = status;
    this.code = code;
    this.param = param;
    this.mends = mends;
  }
}

/** The request needs the crossword data, which the user chose not to download. */
export class LeftOut extends Problem {}

/** @param {unknown} error */
export const isFinal = (error) => error instanceof Problem && error.status < 500;
