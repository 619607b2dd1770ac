import { parseDuration } from '../../../kube/duration.js';
import { compareQuantities, parseQuantity } from '../../../kube/quantity.js';
import { parseGoFloat } from '../../../lang/go-format.js';
import { compareSemver, parseSemver } from '../../../lang/semver.js';
import type { Json } from '../../../model/json.js';
import { asDurations, wholeSeconds } from './equality.js';

// Each function gives the sign of key minus value, or NaN when the two cannot be compared.

/** Tries durations, quantities, numbers and semantic versions, in that order. */
export function order(key: Json, value: Json): number {
  const durations = asDurations(key, value);
  if (durations) return Number(durations[0] - durations[1]);
  if (typeof key !== 'string' || typeof value !== 'string') return numberOf(key) - numberOf(value);
  const [left, right] = [parseQuantity(key), parseQuantity(value)];
  if (left && right) return compareQuantities(left, right);
  const [version, other] = [parseSemver(key), parseSemver(value)];
  if (version && other) return compareSemver(version, other);
  const number = parseGoFloat(key);
  return number === undefined ? Number.NaN : order(number, value);
}

function numberOf(value: Json): number {
  if (typeof value === 'string') return parseGoFloat(value) ?? Number.NaN;
  return typeof value === 'number' ? value : Number.NaN;
}

export function durationOrder(key: Json, value: Json): number {
  const [left, right] = [key, value].map((side) =>
    typeof side === 'string' ? parseDuration(side) : wholeSeconds(side),
  );
  return left === undefined || right === undefined ? Number.NaN : Number(left - right);
}
