import {
  labelsOf,
  NAMESPACE_NAME_LABEL,
  type Requirement,
  selectorMatches,
  selectorMatchesKnown,
} from '../../../kube/selector.js';
import type { AdmissionRequest, Cluster } from '../../../model/admission.js';
import { departs } from '../cli-departures.js';
import { isNamespace, namespaceOf } from '../host/request.js';

/** Either the new or the old object may carry the labels. */
export function objectSelected(selector: readonly Requirement[], { object, oldObject }: AdmissionRequest): boolean {
  return [object, oldObject].some((side) => side !== null && selectorMatches(selector, labelsOf(side)));
}

/** Undefined when that depends on the labels of a namespace that nothing defines. */
export function namespaceSelected(
  selector: readonly Requirement[],
  request: AdmissionRequest,
  cluster: Cluster,
): boolean | undefined {
  if (isNamespace(request)) {
    const own = labelsOf(request.object ?? request.oldObject);
    return selectorMatches(selector, { ...own, [NAMESPACE_NAME_LABEL]: request.id.name });
  }
  const name = namespaceOf(request);
  if (!name) return true;
  const byName = selectorMatchesKnown(selector, { [NAMESPACE_NAME_LABEL]: name });
  if (byName !== undefined) return byName;
  const { labels, object } = cluster.namespace(name);
  const isComplete = object !== undefined || departs(cluster.mode, 'closedWorld');
  return isComplete ? selectorMatches(selector, labels) : selectorMatchesKnown(selector, labels);
}
