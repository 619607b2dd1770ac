import { wildcardMatches } from '../../../kube/wildcard.js';
import { stringAt } from '../../../model/json.js';
import { itemsAt, type Node, nodeAt, originAt } from '../../../model/node.js';
import { filled, present } from './parts.js';
import type { PolicyLint } from './policy-lint.js';

const API_VERSIONS = ['kyverno.io/v1', 'kyverno.io/v2beta1'];
/** Names become label values. */
const MAX_NAME_LENGTH = 63;
const MAX_TIMEOUT_SECONDS = 30;
const BODIES = ['validate', 'mutate', 'generate', 'verifyImages'];

/** Fields of `spec`, each with its successor in `spec.webhookConfiguration`. */
const MOVED_FIELDS = [
  ['webhookTimeoutSeconds', 'timeoutSeconds'],
  ['failurePolicy', 'failurePolicy'],
] as const;

/** What concerns the policy as a whole. */
export function checkSettings(lint: PolicyLint): void {
  const { document } = lint;
  if (!API_VERSIONS.includes(stringAt(document.value, 'apiVersion') ?? '')) {
    lint.error(
      originAt(document, 'apiVersion'),
      `The apiVersion of a ${lint.kind} must be ${API_VERSIONS.join(' or ')}.`,
    );
  }
  if (!present(document, 'metadata', 'name') && !present(document, 'metadata', 'generateName')) {
    lint.error(originAt(document, 'metadata'), 'The policy needs a metadata.name.');
  }
  checkNameLength(nodeAt(document, 'metadata', 'name'), lint);
  const spec = document.get('spec');
  checkWebhook(spec, lint);
  checkRuleList(lint);
  const replaced = present(spec, 'generateExistingOnPolicyUpdate');
  if (replaced)
    lint.error(replaced, 'generateExistingOnPolicyUpdate is no longer accepted. Use generate.generateExisting.');
  const overrides = filled(spec, 'validationFailureActionOverrides');
  if (lint.kind !== 'Policy') {
    for (const list of [overrides, ...lint.rules.map((rule) => nodeAt(rule, 'validate', 'failureActionOverrides'))]) {
      checkOverrides(itemsAt(list), lint);
    }
  } else if (overrides) lint.error(overrides, 'Only a ClusterPolicy can have validationFailureActionOverrides.');
}

function checkNameLength(name: Node | undefined, lint: PolicyLint): void {
  if (name && String(name.value).length > MAX_NAME_LENGTH)
    lint.error(name, `Shorten the name to ${MAX_NAME_LENGTH} characters.`);
}

function checkWebhook(spec: Node | undefined, lint: PolicyLint): void {
  for (const [oldName, newName] of MOVED_FIELDS) {
    const [old, current] = [present(spec, oldName), present(spec, 'webhookConfiguration', newName)];
    if (old && current) lint.error(old, `Remove ${oldName}: webhookConfiguration.${newName} replaces it.`);
    const setting = current ?? old;
    if (typeof setting?.value === 'number' && (setting.value < 1 || setting.value > MAX_TIMEOUT_SECONDS)) {
      lint.error(setting, `The timeout must be from 1 to ${MAX_TIMEOUT_SECONDS} seconds.`);
    }
  }
  const admission = nodeAt(spec, 'admission');
  if (admission?.value !== false) return;
  if (!lint.background)
    lint.error(admission, 'With admission and background both false the policy never runs. Turn one on.');
  else if (lint.rules.some((rule) => bodiesOf(rule).some((body) => body !== 'validate'))) {
    lint.error(admission, 'Only a policy whose rules all validate can set admission to false.');
  }
}

/** An empty `validate` counts, because the API server fills in a default there. */
function bodiesOf(rule: Node): string[] {
  return BODIES.filter((body) => (body === 'validate' ? present : filled)(rule, body));
}

function checkRuleList(lint: PolicyLint): void {
  const names = new Set<unknown>();
  for (const rule of lint.rules) {
    const name = nodeAt(rule, 'name');
    checkNameLength(name, lint);
    if (name && names.has(name.value)) lint.error(name, `Another rule is also named "${name.value}". Rename one.`);
    names.add(name?.value);
    const bodies = bodiesOf(rule);
    if (bodies.length === 0) lint.error(rule, `The rule does nothing. Give it one of: ${BODIES.join(', ')}.`);
    else lint.atMostOne(rule, 'The rule', bodies);
  }
}

function checkOverrides(overrides: readonly Node[], lint: PolicyLint): void {
  const earlier: { action: string | undefined; pattern: string }[] = [];
  for (const override of overrides) {
    const action = stringAt(override.value, 'action')?.toLowerCase();
    for (const namespace of itemsAt(override, 'namespaces')) {
      const pattern = String(namespace.value);
      const overlaps = (other: string) => wildcardMatches(pattern, other) || wildcardMatches(other, pattern);
      const rival = earlier.find((other) => other.action !== action && overlaps(other.pattern));
      if (rival)
        lint.error(namespace, `"${pattern}" overlaps "${rival.pattern}", which has the other action. Keep them apart.`);
      earlier.push({ action, pattern });
    }
  }
}
