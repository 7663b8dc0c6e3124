/** What a cancelled script's `await` throws. One serves all: building a stack trace costs more than cancelling. */
export const cancellation: Error = /* @__PURE__ */ Object.assign(
  /* @__PURE__ */ new Error('The script was cancelled; write if (isCancellation(error)) throw error;'),
  { name: 'Cancellation' },
);

/** Whether a caught error is the one that unwinds a cancelled script. */
export function isCancellation(error: unknown): boolean {
  return error === cancellation;
}
