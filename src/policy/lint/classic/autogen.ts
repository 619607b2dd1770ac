import { field, stringAt } from '../../../model/json.js';
import type { Node } from '../../../model/node.js';
import { related } from '../../../model/origin.js';
import { AUTOGEN_ANNOTATION, autogenBlocker } from '../../classic/autogen.js';
import { namesPod, parseKindSelector } from '../../classic/match/kind-selector.js';
import { listedIn } from '../../classic/match/selection.js';
import { filled, targetsOf } from './parts.js';
import type { PolicyLint } from './policy-lint.js';

/** Warns when a rule on Pods will not be extended to their controllers, unless the author has seen to that. */
export function checkAutogen(lint: PolicyLint): void {
  const kindsOf = (rule: Node) => listedIn(field(rule.value, 'match'), 'kinds');
  const isAdmissionRule = (rule: Node) => !filled(rule, 'generate') && targetsOf(rule).length === 0;
  const podRule = lint.rules.find((rule) => isAdmissionRule(rule) && kindsOf(rule).some(namesPod));
  const blocker = podRule && autogenBlocker(lint.document);
  if (!blocker || stringAt(lint.document.value, 'metadata', 'annotations', AUTOGEN_ANNOTATION) === 'none') return;
  if (lint.rules.flatMap(kindsOf).some((text) => parseKindSelector(text).kind === 'Deployment')) return;
  const message =
    `Autogen is off for the whole policy, because ${blocker.reason}. Its Pod rules therefore pass over Deployments and other controllers, and act only when their Pods are created. ` +
    `Use a precondition or a policy of its own for that part, list the controllers, or set the annotation ${AUTOGEN_ANNOTATION} to "none" if this is meant.`;
  lint.warn('autogen-disabled', blocker.origin, message, [related(podRule.origin, 'the rule on Pods')]);
}
