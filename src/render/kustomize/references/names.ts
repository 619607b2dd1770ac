import { itemsAt, type MapNode, type Node, originAt, type ScalarNode } from '../../../model/node.js';
import { related, withVia } from '../../../model/origin.js';
import type { FieldConfig, NameReference } from '../config/field-config.js';
import { editField, type FieldSpec, mapItems, specsOfKind } from '../config/field-spec.js';
import { CLUSTER, type Gvk, isSelected } from '../identity.js';
import type { Item, Items } from '../item.js';
import { isNull, stringNode, textIn } from '../node-fields.js';
import { renderError } from '../render-error.js';
import { compareKinds } from '../sort.js';
import { ambiguousReference } from './ambiguity.js';

/** A field that holds the name of a resource of the kind `target`. */
interface ReferenceSpec extends FieldSpec {
  readonly target: Gvk;
}

const flattened = new WeakMap<readonly NameReference[], readonly ReferenceSpec[]>();

function specsOf(references: readonly NameReference[]): readonly ReferenceSpec[] {
  const specs =
    flattened.get(references) ??
    references.toSorted(compareKinds).flatMap((target) => target.fieldSpecs.map((spec) => ({ ...spec, target })));
  flattened.set(references, specs);
  return specs;
}

/** Makes each field that names a resource follow that resource's renamings. */
export function fixNameReferences(items: Items, fields: FieldConfig | undefined): Items {
  const byFormerName = new Map<string, Item[]>();
  for (const item of items) {
    for (const { name } of item.history.formerIds) {
      const namesakes = byFormerName.get(name) ?? [];
      if (namesakes.at(-1) !== item) namesakes.push(item);
      byFormerName.set(name, namesakes);
    }
  }
  const specs = specsOf(fields?.nameReference ?? []);
  return items.map((item) => {
    const { originalId } = item;
    const referrer = new Referrer(item, items, byFormerName);
    let { node } = item;
    for (const spec of specsOfKind(specs, originalId.kind)) {
      if (isSelected(originalId, spec))
        node = editField(node, spec, { change: (field) => referrer.follow(field, spec) });
    }
    return item.withNode(node);
  });
}

class Referrer {
  constructor(
    private readonly item: Item,
    private readonly all: Items,
    private readonly byFormerName: ReadonlyMap<string, Items>,
  ) {}

  follow(field: Node, spec: ReferenceSpec): Node {
    if (isNull(field)) return field;
    if (field.kind === 'list') return mapItems(field, (item) => this.follow(item, spec));
    if (field.kind === 'map') return this.followMap(field, spec);
    const target = this.choose(field, spec, this.candidates(field.text, spec), ({ id }) => id.name);
    return target ? renamed(field, target) : field;
  }

  /** A map with a name and perhaps a namespace, such as the subject of a binding. */
  private followMap(map: MapNode, spec: ReferenceSpec): MapNode {
    const name = map.get('name');
    if (!name) throw renderError(map.origin, `kustomize expects a "name" in each map at ${spec.path}. Add one.`);
    if (name.kind !== 'scalar') return map;
    const namespace = map.get('namespace');
    let candidates = this.candidates(name.text, spec);
    if (namespace?.kind === 'scalar' && candidates.length > 0) {
      const wasThere = (item: Item) => item.originalId.scope === namespace.text;
      const meansOriginal = this.all.some((item) => wasThere(item) && this.canSee(item));
      candidates = candidates.filter(meansOriginal ? wasThere : ({ id }) => id.scope === namespace.text);
    }
    const target = this.choose(name, spec, candidates, ({ id }) => `${id.namespace}/${id.name}`);
    if (!target) return map;
    const named = map.with('name', renamed(name, target));
    const origin = originAt(target.node, 'metadata', 'namespace');
    const isSettled = !target.id.namespace || target.id.namespace === textIn(map, 'namespace');
    return isSettled
      ? named
      : named.with(
          'namespace',
          stringNode(target.id.namespace, withVia(origin, related(name.origin, 'Follows this reference'))),
        );
  }

  private candidates(name: string, spec: ReferenceSpec): Items {
    const namesakes = this.byFormerName.get(name);
    if (!namesakes) return [];
    const roleRef = spec.path.endsWith('roleRef/name') ? this.item.node.get('roleRef') : undefined;
    const role =
      roleRef?.kind === 'map' && roleRef.get('apiGroup')
        ? { group: textIn(roleRef, 'apiGroup'), kind: textIn(roleRef, 'kind') }
        : {};
    const wasOfKind = (item: Item, gvk: Gvk) => item.history.formerIds.some((id) => isSelected(id, gvk));
    const isNear = ({ id }: Item) => id.kind === 'ServiceAccount' || this.sharesScope(id.scope);
    return namesakes.filter(
      (item) => wasOfKind(item, spec.target) && wasOfKind(item, role) && isNear(item) && this.canSee(item),
    );
  }

  private sharesScope(scope: string): boolean {
    return this.item.id.scope === CLUSTER || scope === CLUSTER || scope === this.item.id.scope;
  }

  /** A RoleBinding also sees into the namespaces of its service accounts. */
  private canSee({ id }: Item): boolean {
    if (this.sharesScope(id.scope)) return true;
    const subjects = this.item.id.kind === 'RoleBinding' ? itemsAt(this.item.node, 'subjects') : [];
    const isThere = (subject: Node) => subject.kind === 'map' && subject.get('namespace')?.value === id.namespace;
    return subjects.some((subject) => textIn(subject, 'kind') === 'ServiceAccount' && isThere(subject));
  }

  /** Of several, prefers those that got the same prefixes and suffixes as the referrer. */
  private choose(
    name: ScalarNode,
    spec: ReferenceSpec,
    candidates: Items,
    outcome: (item: Item) => string,
  ): Item | undefined {
    let left = candidates;
    for (const noneFitsAll of [true, false]) {
      if (left.length > 1) left = left.filter((item) => sameAffixes(item, this.item, noneFitsAll));
    }
    if (new Set(left.map(outcome)).size > 1) throw ambiguousReference(this.item, name, spec.path, left);
    return left[0];
  }
}

function renamed(name: ScalarNode, target: Item): ScalarNode {
  if (target.id.name === name.text) return name;
  return stringNode(target.id.name, withVia(name.origin, target.definition('Renamed along with this resource')), name);
}

function sameAffixes(a: Item, b: Item, noneFitsAll: boolean): boolean {
  return (['prefixes', 'suffixes'] as const).every((side) => {
    const [first, second] = [a.history[side], b.history[side]];
    const shared = Math.min(first.length, second.length);
    if (shared === 0) return noneFitsAll || first.length === second.length;
    return first.slice(-shared).every((affix, index) => affix === second.at(index - shared));
  });
}
