import { InputError } from '../../../model/diagnostic.js';
import type { ScalarNode } from '../../../model/node.js';
import { related } from '../../../model/origin.js';
import { describeId } from '../identity.js';
import type { Item, Items } from '../item.js';

const MAX_CANDIDATES = 10;

const SUBJECT_REMEDIES =
  'Give the accounts distinct names; or, in each base, write a distinct namespace on both the account and the subject; ' +
  'or set each namespace with a NamespaceTransformer that has `setRoleBindingSubjects: allServiceAccounts`.';
const OTHER_REMEDIES =
  'Give them distinct names before any prefix or suffix is added, or refer to one by the name that it has in the end.';
const OLD_ADVICE = ' Listing subjects/namespace in fieldSpecs no longer helps: kustomize ignores it for bindings.';

/** The error for a name that could mean several resources, which would get different names or namespaces. */
export function ambiguousReference(referrer: Item, name: ScalarNode, path: string, candidates: Items): InputError {
  // Sorted, so that the order of the bases does not change the message.
  const shown = candidates
    .map((item) => ({ item, label: describeId(item.id) }))
    .sort((a, b) => (a.label < b.label ? -1 : 1))
    .slice(0, MAX_CANDIDATES);
  const isSubject = path === 'subjects';
  const ignoredSpec = isSubject ? referrer.history.ignoredSubjectSpec : undefined;
  const options = shown.map(({ label }) => label).join(' or ');
  const remedies = isSubject ? SUBJECT_REMEDIES : OTHER_REMEDIES;
  return new InputError(
    'ambiguous-reference',
    name.origin,
    `${describeId(referrer.id)} refers to "${name.text}", which could be ${options}. ${remedies}${ignoredSpec ? OLD_ADVICE : ''}`,
    [
      ...shown.map(({ item, label }) => item.definition(`It could be ${label}`)),
      ...(ignoredSpec ? [related(ignoredSpec, 'This field spec is ignored')] : []),
    ],
  );
}
