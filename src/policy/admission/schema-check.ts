import { checkSchema } from '../../kube/schema/index.js';
import type { Severity } from '../../model/diagnostic.js';
import { describePath, type FieldPath, type JsonObject } from '../../model/json.js';
import type { Finding } from '../../model/policy.js';
import type { Admission } from './policy-set.js';

export interface SchemaFault {
  readonly severity: Severity;
  readonly path: FieldPath;
  readonly message: string;
  /** The object in which `path` lies. */
  readonly object: JsonObject;
  /** The mutation that caused it; absent for a fault of the manifest itself. */
  readonly cause?: Finding;
}

type Problem = ReturnType<typeof checkSchema>[number];

/** `written` is the manifest as rendered. A mutation is judged by what it does to this very resource. */
export function schemaFaults(written: JsonObject, admission: Admission, crd: JsonObject | undefined): SchemaFault[] {
  const own = checkSchema(written, crd);
  const mutations = admission.findings.filter(({ verdict }) => verdict.mutation && !verdict.target);
  const final = mutations.length > 0 ? checkSchema(admission.object, crd) : own;
  if (own.length === 0 && final.length === 0) return [];

  const remaining = new Set(final.map(keyOf));
  // A wrong type is refused before any policy runs; a policy may still supply what is missing.
  const faults: SchemaFault[] = own
    .filter((problem) => problem.problem === 'type' || remaining.has(keyOf(problem)))
    .map(({ problem, path, message }) => ({
      severity: problem === 'type' ? 'error' : 'warning',
      path,
      message,
      object: written,
    }));
  for (const cause of mutations) {
    if (cause.policy.schemaValidation)
      faults.push(...faultsOfMutation(cause, crd).filter((fault) => remaining.has(keyOf(fault))));
  }
  return faults;
}

export function faultsOfMutation(cause: Finding, crd: JsonObject | undefined): (SchemaFault & Problem)[] {
  const { mutation } = cause.verdict;
  const after = mutation ? checkSchema(mutation.after, crd) : [];
  if (!mutation || after.length === 0) return [];
  const before = new Set(checkSchema(mutation.before, crd).map(keyOf));
  return after
    .filter((problem) => !before.has(keyOf(problem)))
    .map((problem) => ({ ...problem, severity: 'error', object: mutation.after, cause }));
}

/** Without list indexes, which a mutation may shift. */
function keyOf({ problem, path }: Problem): string {
  return `${problem} ${describePath(path.filter((step) => typeof step === 'string'))}`;
}
