import { structuredPatch } from 'diff';
import { labelsOf } from '../../kube/selector.js';
import { isList, isObject, type Json, type JsonObject, jsonEquals, objectAt } from '../../model/json.js';
import { yamlLibrary } from '../../yaml/library.js';
import { identityOf } from './test-cluster.js';
import { inSomeNamespace } from './test-folder.js';

export function counterpartOf(actual: JsonObject, candidates: readonly JsonObject[]): JsonObject | undefined {
  return candidates.find((candidate) => identityOf(candidate) === identityOf(actual));
}

/** The lines of a unified diff from the expected object to the actual one; none when the CLI holds them equal. */
export function differences(expected: JsonObject, actual: JsonObject): string[] {
  const [wanted, got] = [comparable(expected), comparable(actual)];
  if (jsonEquals(wanted, got)) return [];
  const texts =
    expected.kind === 'Secret' ? [masked(wanted, got, 'expected'), masked(got, wanted, 'actual')] : [wanted, got];
  const [before = '', after = ''] = texts.map((value) =>
    yamlLibrary().stringify(value, { sortMapEntries: true, aliasDuplicateObjects: false, lineWidth: 0 }),
  );
  const patch = structuredPatch('', '', before, after, '', '', { context: 3, maxEditLength: LONGEST_DIFF });
  const lines = patch?.hunks.flatMap((hunk) => ['@@', ...hunk.lines]);
  return ['--- expected', '+++ actual', ...(lines ?? [`More than ${LONGEST_DIFF} lines differ.`])];
}

/** The time that a diff takes grows with the square of this. */
const LONGEST_DIFF = 2000;

/** Leaves out the labels that Kyverno adds to what it generates, and all that is empty. */
function comparable(object: JsonObject): Json | undefined {
  const labels = Object.entries(labelsOf(object)).filter(
    ([key, value]) =>
      !key.startsWith('generate.kyverno.io/') && !(key === 'app.kubernetes.io/managed-by' && value === 'kyverno'),
  );
  const metadata = { ...objectAt(inSomeNamespace(object), 'metadata'), labels: Object.fromEntries(labels) };
  return withoutEmpty({ ...object, metadata });
}

function withoutEmpty(value: Json): Json | undefined {
  if (isList(value)) {
    const items = value.map(withoutEmpty).filter((item) => item !== undefined);
    return items.length > 0 ? items : undefined;
  }
  if (!isObject(value)) return value ?? undefined;
  const entries = Object.entries(value).flatMap(([key, child]) => {
    const kept = withoutEmpty(child);
    return kept === undefined ? [] : [[key, kept] as const];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Shows which values of a Secret differ, and not what they are. */
function masked(secret: Json | undefined, other: Json | undefined, side: string): Json | undefined {
  if (!isObject(secret)) return secret;
  const sections = ['data', 'stringData'].filter((section) => Object.hasOwn(secret, section));
  const hidden = sections.map((section) => {
    const entries = Object.entries(objectAt(secret, section) ?? {}).map(([key, value]) => [
      key,
      jsonEquals(value, objectAt(other, section)?.[key]) ? '(hidden)' : `(hidden ${side} value)`,
    ]);
    return [section, Object.fromEntries(entries)];
  });
  return { ...secret, ...Object.fromEntries(hidden) };
}
