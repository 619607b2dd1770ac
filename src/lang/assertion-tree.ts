import { describePath, type FieldPath, field, isList, isObject, type Json, jsonEquals } from '../model/json.js';
import { compileQuery } from './jmespath/index.js';

/**
 * Where a value departs from an assertion tree. A map in the tree asserts only its own keys; `(expression)` as a key
 * or a value is JMESPath; `~.key` asserts each item; and `\text\` is literal. Throws what a bad expression throws.
 */
export function departures(tree: Json, value: Json | undefined, path: FieldPath = []): string[] {
  if (isObject(tree)) return Object.entries(tree).flatMap(([key, subtree]) => underKey(key, subtree, value, path));
  if (isList(tree)) {
    if (!isList(value) || value.length !== tree.length) return [departure(path, `a list of ${tree.length}`, value)];
    return tree.flatMap((subtree, index) => departures(subtree, value[index], [...path, index]));
  }
  const expected = typeof tree === 'string' ? interpret(tree, value, (text) => text) : tree;
  return jsonEquals(expected, value ?? null) ? [] : [departure(path, JSON.stringify(expected), value)];
}

function underKey(key: string, subtree: Json, parent: Json | undefined, path: FieldPath): string[] {
  const [loop = ''] = /^~\w*\./.exec(key) ?? [];
  const statement = key.slice(loop.length).replace(/->\w+$/, '');
  const value = interpret(statement, parent, (name) => field(parent, name));
  const here = [...path, key];
  if (!loop) return departures(subtree, value, here);
  if (!isList(value) && !isObject(value)) return [departure(here, 'a list or a map', value)];
  return Object.values(value).flatMap((item, index) => departures(subtree, item, [...here, index]));
}

function interpret(text: string, current: Json | undefined, plain: (text: string) => Json | undefined) {
  const inner = text.slice(1, -1);
  if (text.startsWith('(') && text.endsWith(')')) return compileQuery(inner).run(current ?? null);
  return plain(text.length > 1 && text.startsWith('\\') && text.endsWith('\\') ? inner : text);
}

function departure(path: FieldPath, expected: string, value: Json | undefined): string {
  return `${describePath(path)} is ${value === undefined ? 'missing' : JSON.stringify(value)}, not ${expected}.`;
}
