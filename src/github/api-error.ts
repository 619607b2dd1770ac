import { messageOf } from '../model/diagnostic.js';
import { withoutToken } from './token.js';

/** `transient` is a server's error or a lost connection, after which a write may or may not have happened. */
type Fault = 'refused' | 'rate-limit' | 'transient';

const SECONDARY_LIMIT_WAIT_MS = 60_000;

export class ApiError extends Error {
  constructor(
    message: string,
    readonly fault: Fault,
    readonly status?: number,
    /** How long GitHub asked us to wait. */
    readonly waitMs?: number,
  ) {
    super(message);
  }
}

export function isRefusal(error: unknown, ...statuses: number[]): error is ApiError {
  return error instanceof ApiError && error.fault === 'refused' && statuses.includes(error.status ?? 0);
}

/** For a question that we can do without: not every token may ask it, and not every server answers it. */
export function nullIfRefused(error: unknown): null {
  if (error instanceof ApiError && error.fault === 'refused') return null;
  throw error;
}

interface Answered {
  readonly response?: { readonly status: number; readonly headers: Readonly<Record<string, string | undefined>> };
}

/** Sorts what Octokit throws by what can be done about it. */
export function apiErrorOf(error: unknown, token: string): ApiError {
  if (error instanceof ApiError) return error;
  const response = error instanceof Error ? (error as Answered).response : undefined;
  const text = withoutToken(messageOf(error), token).slice(0, 300);
  if (!response) return new ApiError(`GitHub did not answer (${text})`, 'transient');
  const { status, headers } = response;
  const message = `GitHub answered ${status}${text ? ` (${text})` : ''}`;
  const asked = waitAskedBy(headers);
  // 501 means that the server lacks the route, which no wait will change.
  if (status >= 500 && status !== 501) return new ApiError(message, 'transient', status, asked);
  const isLimit = status === 429 || (status === 403 && (asked !== undefined || /rate limit/i.test(text)));
  if (!isLimit) return new ApiError(message, 'refused', status);
  return new ApiError(message, 'rate-limit', status, asked ?? SECONDARY_LIMIT_WAIT_MS);
}

function waitAskedBy(headers: Readonly<Record<string, string | undefined>>): number | undefined {
  const after = Number(headers['retry-after']);
  if (after >= 0) return after * 1000;
  const reset = Number(headers['x-ratelimit-reset']);
  return headers['x-ratelimit-remaining'] === '0' && reset > 0 ? Math.max(reset * 1000 - Date.now(), 0) : undefined;
}
