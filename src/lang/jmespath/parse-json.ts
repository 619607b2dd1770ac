import type { Json } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';

/** Undefined when the text is not JSON, or nests too deeply for recursive code. */
export function parseJson(text: string): Json | undefined {
  try {
    const value: Json = JSON.parse(text);
    return fitsDepth(value, LIMITS.nesting) ? value : undefined;
  } catch {
    return undefined;
  }
}

function fitsDepth(value: Json, depth: number): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((child) => fitsDepth(child, depth - 1));
}
