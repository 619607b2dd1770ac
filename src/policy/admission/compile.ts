import type { Cluster } from '../../model/admission.js';
import type { Diagnostic } from '../../model/diagnostic.js';
import { listAt, valueAt } from '../../model/json.js';
import type { MapNode } from '../../model/node.js';
import type { CompiledPolicies, Policy } from '../../model/policy.js';
import { idOf } from '../../model/resource.js';
import { engineOf, holdsRules } from '../kinds.js';
import { unloadedPolicy } from './unloaded-policy.js';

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
  const faulty = new Set<MapNode>();
  const sound = (candidates: MapNode[], lint: (document: MapNode) => readonly Diagnostic[]) =>
    candidates.filter((document) => {
      const found = lint(document);
      findings.push(...found);
      if (found.some(({ severity }) => severity === 'error')) faulty.add(document);
      return found.every(
        ({ severity, code }) => severity !== 'error' || (code === 'unknown-field' && mode === 'cluster'),
      );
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
  const loaded = [...fromClassic.policies, ...fromCel.policies];
  const diagnostics = [...findings, ...fromClassic.diagnostics, ...fromCel.diagnostics];
  if (mode !== 'cluster') return { policies: loaded, diagnostics };
  const standIns = documents
    .filter(
      (document) => holdsRules(document.value) && (faulty.has(document) || failedToLoad(document, loaded, diagnostics)),
    )
    .map((document) =>
      unloadedPolicy(
        document,
        loaded.find(({ node }) => node === document),
      ),
    );
  return { policies: [...loaded.filter(({ node }) => !faulty.has(node)), ...standIns], diagnostics };
}

function failedToLoad(document: MapNode, loaded: readonly Policy[], diagnostics: readonly Diagnostic[]): boolean {
  if (loaded.some(({ node }) => node === document)) return false;
  const { name } = idOf(document.value);
  const isUnbound = diagnostics.some(({ code, message }) => code === 'unbound-policy' && message.includes(name));
  return !isUnbound && diagnostics.some(({ severity }) => severity === 'error');
}

function embedsCel({ value }: MapNode): boolean {
  if (listAt(value, 'spec', 'webhookConfiguration', 'matchConditions').length > 0) return true;
  return listAt(value, 'spec', 'rules').some((rule) => valueAt(rule, 'validate', 'cel') !== undefined);
}
