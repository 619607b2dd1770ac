import type { Cluster } from '../../model/admission.js';

/** Every way in which the Kyverno CLI departs from a cluster on these kinds. A cluster does none of them. */
type Departure =
  /** What the test's files do not define does not exist: users, namespace labels, resources, other API versions. */
  | 'closedWorld'
  /** A policy runs whatever its own namespace and its `evaluation.admission` say. */
  | 'runsEveryPolicy'
  /** In Kyverno's kinds `namespaceObject` is null unless values define it; outside mutation `oldObject` is `{}`. */
  | 'blankInputs'
  /** Nothing is evaluated after the first validation that does not hold. */
  | 'stopsAtFirstProblem'
  /** An exception with `reportResult: pass`, and an unmet condition of a GeneratingPolicy, count as passed. */
  | 'reportsSkipsAsPassed'
  /** A MutatingPolicy changes the trigger unless it sets `mutateExisting`, whether or not it has targets. */
  | 'mutatesTrigger'
  /** A policy needs no binding, and of several that match only the last counts. */
  | 'oneBindingOrNone'
  /** Where there is a binding, it alone decides what is matched. */
  | 'bindingReplacesMatch'
  /** An admission policy is kept though an expression does not compile, and its match conditions may use variables. */
  | 'compilesLate'
  /** Errors in the audit annotations of a ValidatingAdmissionPolicy go unnoticed. */
  | 'ignoresAnnotations'
  /** Parameters are found in any namespace, a selector gives one list of them, and a missing one is null. */
  | 'looseParameters'
  /** A MutatingAdmissionPolicy knows no schema, so its apply configuration replaces every list. */
  | 'schemalessMerge';

export function departs(mode: Cluster['mode'], _departure: Departure): boolean {
  return mode === 'kyverno-cli';
}
