import { field, stringAt } from '../../../model/json.js';
import { itemsAt, type Node, originAt } from '../../../model/node.js';
import { filled, forEachText } from './parts.js';
import type { PolicyLint } from './policy-lint.js';

export function checkImageVerification(rule: Node, lint: PolicyLint): void {
  let action = stringAt(lint.spec, 'validationFailureAction') ?? 'Audit';
  for (const check of itemsAt(rule, 'verifyImages')) {
    const images = filled(check, 'imageReferences') ?? filled(check, 'image');
    if (images)
      forEachText(images, /(?<!\\)\{\{/, (_, node) =>
        lint.error(node, 'An image reference here cannot hold variables.'),
      );
    else lint.error(check, 'An entry of verifyImages needs imageReferences.');
    // An entry with no action of its own is judged by that of the entry before it.
    action = stringAt(check.value, 'failureAction') ?? action;
    if (action.toLowerCase() === 'audit' && field(check.value, 'mutateDigest') !== false) {
      lint.error(
        originAt(check, 'mutateDigest'),
        'An audit cannot change images. Set mutateDigest to false, or failureAction to Enforce.',
      );
    }
  }
}
