import type { Origin } from '../../model/origin.js';

/** A patch cannot be applied. The message names paths and never quotes a value. */
export class PatchError extends Error {
  constructor(
    message: string,
    /** The part of the patch at fault. */
    readonly origin: Origin,
    /** Whether the patch is sound, but its result would be too large or too deep. */
    readonly exceedsLimit = false,
  ) {
    super(message);
  }
}
