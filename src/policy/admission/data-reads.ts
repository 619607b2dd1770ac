import type { KindInfo } from '../../model/admission.js';
import { isList, isObject, type Json } from '../../model/json.js';

const READING_KEYS = new Set(['apiCall', 'paramKind', 'clone', 'cloneList']);
const NAMESPACE_READS = /namespaceSelector|namespaceObject|namespaceLabels/;
const CEL_READS = /\bresource\s*\.\s*(Get|List)\b/;
/** The kind that is read is itself computed. */
const COMPUTED_KIND = /request\.(kind|resource|requestKind|requestResource)\b|\.kind\b|ToGVR|\/\{\{[^}]*\}\}s\b/;

/**
 * Tells, from their text, whether any of the policy documents might read resources of a kind. It errs towards yes, and
 * spares rendering the whole cluster for a change that no policy can see from elsewhere.
 */
export function dataInterestOf(documents: readonly Json[]): (kind: KindInfo) => boolean {
  const text = documents.flatMap(readingParts).join('\n');
  const lowerCase = text.toLowerCase();
  return ({ kind, resource }) =>
    lowerCase.includes(resource) ||
    text.includes(`"${kind}"`) ||
    text.includes(`/${kind}"`) ||
    COMPUTED_KIND.test(text);
}

function readingParts(value: Json): string[] {
  if (typeof value === 'string')
    return CEL_READS.test(value) ? [value] : NAMESPACE_READS.test(value) ? ['namespaces'] : [];
  if (isList(value)) return value.flatMap(readingParts);
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, child]) => {
    if (key === 'configMap') return ['configmaps'];
    // A clone's kind stands beside it.
    if (READING_KEYS.has(key)) return [JSON.stringify(key === 'clone' ? value : child)];
    return [...readingParts(key), ...readingParts(child)];
  });
}
