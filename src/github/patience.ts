import { setTimeout as sleep } from 'node:timers/promises';
import type { ApiError } from './api-error.js';

const ATTEMPTS = 4;
const FIRST_BACKOFF_MS = 250;
/** A rate limit says when it ends. An outage does not, so it gets little time. */
const OUTAGE_MS = 15_000;

/** The allowance of waiting that all the requests of a run share. */
export class Patience {
  private outageMs = OUTAGE_MS;
  private pause: { readonly until: number; readonly error: ApiError } | undefined;

  constructor(private leftMs: number) {}

  /** The error that makes it pointless to send anything now. */
  obstacle(): ApiError | undefined {
    return this.pause && Date.now() < this.pause.until ? this.pause.error : undefined;
  }

  /** Waits if the request, which took `tookMs` to fail, is worth another attempt. False if it is not. */
  async waitAfter(error: ApiError, attempt: number, tookMs: number): Promise<boolean> {
    const waitMs = error.waitMs ?? FIRST_BACKOFF_MS * 2 ** (attempt - 1);
    this.leftMs -= tookMs;
    if (error.waitMs === undefined) this.outageMs -= tookMs + waitMs;
    if (this.outageMs < 0) this.pause = { until: Number.POSITIVE_INFINITY, error };
    else if (attempt < ATTEMPTS && waitMs <= this.leftMs) {
      this.leftMs -= waitMs;
      await sleep(waitMs);
      return true;
    } else if (error.fault === 'rate-limit') this.pause = { until: Date.now() + waitMs, error };
    return false;
  }
}
