import type { Cluster } from '../../../model/admission.js';
import { type Diagnostic, warningAt } from '../../../model/diagnostic.js';
import { itemsAt } from '../../../model/node.js';
import type { Phase } from '../../../model/policy.js';
import { departs } from '../cli-departures.js';
import { asWarning, ExpressionReader } from '../expression-reader.js';
import { bindingsOf } from '../inputs.js';
import { mutate, readMutations } from '../mutate/mutations.js';
import type { Compiled, PolicySource } from '../policy-source.js';
import { annotationErrors, readAuditAnnotations, readValidations, validate } from '../validate/validations.js';
import { BoundPolicy } from './bound-policy.js';
import { hasParamKind } from './parameters.js';

export function compileValidatingAdmissionPolicy(
  source: PolicySource,
  bindings: readonly PolicySource[],
  mode: Cluster['mode'],
): Compiled {
  const { spec, location, identity } = source;
  const reader = new ExpressionReader('kubernetes', hasParamKind(spec));
  const bound = new BoundPolicy(source, bindings, reader, mode);
  const validations = readValidations(itemsAt(spec, 'validations'), reader);
  const annotations = readAuditAnnotations(spec, reader);
  const phase: Phase = (request, cluster) =>
    bound.run(request, cluster, (occasion, { onFailure, onError }) => {
      const inputs = bindingsOf(occasion, bound.variables);
      const errors = departs(mode, 'ignoresAnnotations') ? [] : annotationErrors(annotations, inputs, bound.onUnusable);
      return [...validate(validations, inputs, { onFailure, onError, location }, mode), ...errors];
    });
  return {
    policy: { ...identity, mayMatch: bound.mayMatch, explain: bound.explain, validate: phase },
    diagnostics: [...mistakes(reader, mode), ...unbound(source, bindings, mode)],
  };
}

export function compileMutatingAdmissionPolicy(
  source: PolicySource,
  bindings: readonly PolicySource[],
  mode: Cluster['mode'],
): Compiled {
  const { spec, location, identity } = source;
  const reader = new ExpressionReader('kubernetes-mutation', hasParamKind(spec));
  const bound = new BoundPolicy(source, bindings, reader, mode);
  const mutator = {
    mutations: readMutations(spec, reader),
    variables: bound.variables,
    location,
    skipsErrors: source.ignoresErrors,
  };
  const phase: Phase = (request, cluster) =>
    bound.run(request, cluster, (occasion, { onError }) => mutate({ ...mutator, onError }, occasion));
  return {
    policy: { ...identity, mayMatch: bound.mayMatch, explain: bound.explain, mutate: phase },
    diagnostics: [...mistakes(reader, mode), ...unbound(source, bindings, mode)],
  };
}

function mistakes({ diagnostics }: ExpressionReader, mode: Cluster['mode']): Diagnostic[] {
  return departs(mode, 'compilesLate') ? diagnostics.map(asWarning) : diagnostics;
}

function unbound(source: PolicySource, bindings: readonly PolicySource[], mode: Cluster['mode']): Diagnostic[] {
  if (bindings.length > 0 || departs(mode, 'oneBindingOrNone')) return [];
  const { kind, name } = source.identity;
  const message = `No binding names ${kind} "${name}", so it does nothing. Add a ${kind}Binding with "policyName: ${name}".`;
  return [warningAt('unbound-policy', source.location, message)];
}
