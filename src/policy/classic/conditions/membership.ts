import { wildcardMatches } from '../../../kube/wildcard.js';
import { goText } from '../../../lang/go-format.js';
import { isList, isObject, type Json, type JsonList } from '../../../model/json.js';
import { compileScalar, isRange } from '../pattern/scalar.js';

type Quantifier = 'some' | 'every';

/** `AnyIn`, `AllIn`, `AnyNotIn` and `AllNotIn`. Sides that cannot be compared make all four false. */
export function compareSets(key: Json, value: Json, quantifier: Quantifier, inside: boolean): boolean {
  if (key === null || isObject(key)) return false;
  if (!isList(key)) return isMember(goText(key), value) === inside;
  const keys = key.map(goText);
  if (typeof value === 'string' && keys.length === 1 && keys[0] === value) return inside;
  if (typeof value === 'string' && isRange(value)) {
    // A key that is no number is neither in the range nor outside it.
    if (!inside && quantifier === 'some') return keys.some(compileScalar(value.replace('-', '!-')));
    const inRange = compileScalar(value);
    return keys[quantifier]((each) => inRange(each) === inside);
  }
  const isLoneMember = quantifier === 'some' && (typeof value === 'number' || typeof value === 'boolean');
  const members = typeof value === 'string' ? membersOf(value) : isLoneMember ? [value] : value;
  return isList(members) && keys[quantifier]((each) => matchesAny(each, members) === inside);
}

function isMember(key: string, value: Json): boolean | undefined {
  if (isList(value)) return matchesAny(key, value);
  if (typeof value !== 'string') return undefined;
  if (wildcardMatches(value, key)) return true;
  return isRange(value) ? compileScalar(value)(key) : membersOf(value)?.includes(key);
}

function matchesAny(key: string, members: JsonList): boolean {
  return members.some((member) => {
    const text = goText(member);
    return wildcardMatches(text, key) || wildcardMatches(key, text);
  });
}

/** Text that is JSON must be a list of strings; any other text is the only member. */
function membersOf(text: string): readonly string[] | undefined {
  const parsed = parseJson(text);
  return parsed === undefined ? [text] : stringsOf(parsed);
}

function parseJson(text: string): Json | undefined {
  if (!/^\s*(?:[-\d"[{]|true|false|null)/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function stringsOf(value: Json | undefined): readonly string[] | undefined {
  if (value === null) return [];
  return isList(value) && value.every((item) => typeof item === 'string') ? value : undefined;
}

/** The deprecated `In` and `NotIn`, which know no ranges, and no wildcards when the key is a list. */
export function compareLegacySets(key: Json, value: Json, inside: boolean): boolean {
  if (key === null || isObject(key)) return false;
  const members =
    typeof value === 'string' ? stringsOf(parseJson(value)) : isList(value) ? stringsOf(value) : undefined;
  if (isList(key)) {
    if (key.length === 1 && typeof value === 'string' && key[0] === value) return true;
    return members !== undefined && key.every((each) => members.includes(goText(each))) === inside;
  }
  const text = goText(key);
  if (isList(value)) return matchesAny(text, value) === inside;
  if (typeof value === 'string' && wildcardMatches(value, text)) return inside;
  return members?.includes(text) === inside;
}
