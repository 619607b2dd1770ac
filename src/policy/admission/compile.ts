import type { Cluster } from '../../model/admission.js';
import type { Diagnostic } from '../../model/diagnostic.js';
import { listAt, valueAt } from '../../model/json.js';
import type { MapNode } from '../../model/node.js';
import type { CompiledPolicies } from '../../model/policy.js';
import { engineOf } from '../kinds.js';

const NONE: CompiledPolicies = { policies: [], diagnostics: [] };

/** Lints and compiles policies, exceptions and bindings of any kind. An engine is loaded only when it has work. */
export async function compilePolicies(
  documents: readonly MapNode[],
  { mode = 'cluster' }: { mode?: Cluster['mode'] } = {},
): Promise<CompiledPolicies> {
  const classicDocuments = documents.filter(({ value }) => engineOf(value) === 'classic');
  const celDocuments = documents.filter(({ value }) => engineOf(value) === 'cel');
  const cel = celDocuments.length > 0 || classicDocuments.some(embedsCel) ? await import('../cel/index.js') : undefined;
  const findings: Diagnostic[] = [];
  const sound = (candidates: MapNode[], lint: (document: MapNode) => readonly Diagnostic[]) =>
    candidates.filter((document) => {
      const found = lint(document);
      findings.push(...found);
      return found.every(({ severity }) => severity !== 'error');
    });

  let [fromClassic, fromCel] = [NONE, NONE];
  if (classicDocuments.length > 0) {
    const [{ compileClassic }, { lintClassic }] = await Promise.all([
      import('../classic/index.js'),
      import('../lint/classic.js'),
    ]);
    fromClassic = compileClassic(sound(classicDocuments, lintClassic), cel?.embeddedCel);
  }
  if (cel && celDocuments.length > 0) {
    const { lintCel } = await import('../lint/cel.js');
    fromCel = cel.compileCel(
      sound(celDocuments, (document) => lintCel(document, mode)),
      { mode },
    );
  }
  return {
    policies: [...fromClassic.policies, ...fromCel.policies],
    diagnostics: [...findings, ...fromClassic.diagnostics, ...fromCel.diagnostics],
  };
}

function embedsCel({ value }: MapNode): boolean {
  return listAt(value, 'spec', 'rules').some((rule) => valueAt(rule, 'validate', 'cel') !== undefined);
}
