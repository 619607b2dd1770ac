import { posix } from 'node:path';
import { type FieldPath, isList, isObject, type Json } from '../../../model/json.js';
import { ruleError } from '../fault.js';
import { parseAnchor } from '../pattern/anchor.js';

const REFERENCE = /(\\?)\$\((.[^ ]*)\)/g;
const OPERATOR = /^(?:>=|<=|[<>!])?/;

/** Replaces each `$(./../other)` in a string at `path` with that part of the policy, and `\$(x)` with `$(x)`. */
export function resolveReferences(text: string, document: Json, path: FieldPath): string {
  if (!text.includes('$(')) return text;
  return text.replace(REFERENCE, (whole, escaped: string, reference: string) => {
    if (escaped) return whole.slice(1);
    const operator = OPERATOR.exec(reference)?.[0] ?? '';
    const here = path.map((step) => encodeURIComponent(parseAnchor(String(step)).key)).join('/');
    const value = follow(document, posix.resolve(`/${here}`, reference.slice(operator.length)));
    if (typeof value === 'string') return operator + value;
    if (typeof value === 'number' && operator) return operator + value.toFixed(6);
    throw ruleError(`The reference ${whole} names no text in the policy. To keep it as it is, write \\${whole}.`);
  });
}

function follow(document: Json, path: string): Json | undefined {
  let current: Json | undefined = document;
  for (const step of path.split('/').slice(1)) {
    if (isList(current)) current = current[Number(step)];
    else if (isObject(current)) current = Object.entries(current).find(([key]) => names(step, key))?.[1];
    else return undefined;
  }
  return current;
}

function names(step: string, writtenKey: string): boolean {
  const { key } = parseAnchor(writtenKey);
  return step === key || step === encodeURIComponent(key);
}
