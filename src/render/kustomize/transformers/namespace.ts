import { type MapNode, type Node, originAt, type ScalarNode } from '../../../model/node.js';
import {
  editField,
  editFields,
  type FieldEdit,
  type FieldSpec,
  type FieldSpecs,
  mapItems,
  requireScalar,
} from '../config/field-spec.js';
import { CLUSTER } from '../identity.js';
import { type Item, type Items, requireUnique } from '../item.js';
import { flagIn, isNull, stringNode, textIn } from '../node-fields.js';
import { renderError } from '../render-error.js';

const OWN_NAMESPACE: FieldSpec = { path: 'metadata/namespace', create: true };
const SUBJECT_NAMESPACE: FieldSpec = { path: 'namespace', create: true };

const SUBJECT_MODES = new Map<string, (subject: Node) => boolean>([
  ['defaultOnly', (subject) => textIn(subject, 'name') === 'default'],
  ['allServiceAccounts', (subject) => textIn(subject, 'kind') === 'ServiceAccount'],
  ['none', () => false],
]);

/** `config` is that of a NamespaceTransformer, for its further options. */
export function setNamespace(
  items: Items,
  namespace: ScalarNode | undefined,
  specs: FieldSpecs,
  config?: MapNode,
): Items {
  const setter = namespace && namespaceSetter(namespace, specs, config);
  if (!setter) return items;
  // A chart was given its namespace as a setting, and decides for itself where that goes.
  const moved = items.map((item) => (item.history.isFromChart ? item : setter(item.remembered())));
  requireUnique(
    moved,
    'This namespace brings together resources that only their namespaces told apart. Rename one.',
    namespace.origin,
  );
  return moved;
}

export function namespaceSetter(
  { text, origin }: ScalarNode,
  specs: FieldSpecs,
  config?: MapNode,
): (item: Item) => Item {
  const coversSubject = SUBJECT_MODES.get(textIn(config, 'setRoleBindingSubjects') || 'defaultOnly');
  if (!coversSubject) {
    const at = config ? originAt(config, 'setRoleBindingSubjects') : origin;
    throw renderError(at, '"setRoleBindingSubjects" must be defaultOnly, allServiceAccounts or none.');
  }
  const keepsSet = flagIn(config, 'unsetOnly');
  const value = stringNode(text, origin);
  const edit: FieldEdit = {
    create: { kind: 'scalar', origin },
    change(field) {
      const old = requireScalar(field, 'a namespace');
      if (keepsSet && old.text !== '' && !isNull(old)) return old;
      return old.style === value.style ? value : stringNode(text, origin, old);
    },
  };
  const setSubject = (subject: Node) =>
    subject.kind === 'map' && coversSubject(subject) ? editField(subject, SUBJECT_NAMESPACE, edit) : subject;
  return (item) => {
    const { scope, kind, group, version } = item.id;
    let node = scope === CLUSTER ? item.node : editField(item.node, OWN_NAMESPACE, edit);
    const isBinding = kind === 'RoleBinding' || kind === 'ClusterRoleBinding';
    const subjects = isBinding ? node.get('subjects') : undefined;
    if (subjects?.kind === 'list') node = node.with('subjects', mapItems(subjects, setSubject));
    const isCore = group === '' && version === 'v1';
    const moved = editFields(item.withNode(node), specs, edit, (spec) => !isHandledApart(spec, isCore, isBinding));
    const ignored = isBinding && specs.find((spec) => spec.kind === kind && spec.path === 'subjects/namespace');
    return ignored ? moved.withHistory({ ignoredSubjectSpec: ignored.origin }) : moved;
  };
}

function isHandledApart({ path, kind }: FieldSpec, isCore: boolean, isBinding: boolean): boolean {
  if (path === 'metadata/namespace') return true;
  if (path === 'metadata/name') return !isCore;
  return isBinding && Boolean(kind) && path === 'subjects/namespace';
}
