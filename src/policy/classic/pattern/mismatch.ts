import type { Json } from '../../../model/json.js';

/** One field that does not fit a pattern. */
export interface Offence {
  /** Grows at the front as the mismatch travels up, so that matching values cost no path. */
  readonly path: (string | number)[];
  readonly problem: 'value' | 'forbidden' | 'no-item';
  readonly expected: Json;
  /** Undefined when the field is missing. */
  readonly actual: Json | undefined;
}

/** `skip` means that an anchor's condition did not hold; its offences then say which. */
export interface Mismatch {
  readonly kind: 'fail' | 'skip';
  readonly offences: Offence[];
  /** Set on a skip that a `<(key)` caused, until it passes through a list or a condition. */
  readonly isGlobal?: boolean;
}

/** When given, matching stops at the first failure and records whether each anchored key was ever present. */
export type AnchorLog = Map<string, boolean>;

export type Matcher = (value: Json | undefined, log?: AnchorLog) => Mismatch | undefined;

export function failure(problem: Offence['problem'], expected: Json, actual: Json | undefined): Mismatch {
  return { kind: 'fail', offences: [{ path: [], problem, expected, actual }] };
}

export function below(step: string | number, mismatch: Mismatch | undefined): Mismatch | undefined {
  if (mismatch) for (const { path } of mismatch.offences) path.unshift(step);
  return mismatch;
}

export function joined(earlier: Mismatch | undefined, later: Mismatch): Mismatch {
  if (!earlier) return later;
  for (const offence of later.offences) earlier.offences.push(offence);
  return earlier;
}
