import type { AdmissionRequest, Cluster } from '../../model/admission.js';
import type { JsonObject } from '../../model/json.js';

/** A request as one rule meets it. */
export interface Subject {
  readonly request: AdmissionRequest;
  readonly cluster: Cluster;
  /** The object as earlier rules left it; on DELETE, the old object. */
  readonly object: JsonObject;
}

export function subjectOf(request: AdmissionRequest, cluster: Cluster): Subject {
  return { request, cluster, object: request.object ?? request.oldObject ?? {} };
}

/** Every departure from a cluster's behaviour asks this. */
export function followsCli(subject: Subject): boolean {
  return subject.cluster.mode === 'kyverno-cli';
}
