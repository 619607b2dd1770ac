import { InputError } from '../../../model/diagnostic.js';
import { childOf, type MapNode, type Node } from '../../../model/node.js';
import { isNull, mapIn, pairsIn, textIn } from '../node-fields.js';
import { renderError } from '../render-error.js';
import type { FieldConfig, NameReference } from './field-config.js';
import type { FieldSpec } from './field-spec.js';

/** Types that refer to one another can describe endless paths. */
const MAX_FIELDS = 100_000;
const MAX_DEPTH = 100;

const MARKERS = [
  ['x-kubernetes-annotation', 'commonAnnotations'],
  ['x-kubernetes-label-selector', 'commonLabels'],
  ['x-kubernetes-identity', 'namePrefix'],
] as const;

/** Reads a file under `crds`: OpenAPI definitions by type name, whose extensions mark the fields to transform. */
export function fieldConfigOfCrds(types: Node): FieldConfig {
  if (types.kind !== 'map' || [...types.entries.values()].some((type) => type.kind !== 'map' && !isNull(type))) {
    const message =
      'A file under "crds" must hold OpenAPI definitions by type name. List a CustomResourceDefinition under "resources".';
    throw renderError(types.origin, message);
  }
  const walker = new TypeWalker(types);
  for (const name of types.entries.keys()) {
    const properties = walker.propertiesOf(name);
    const isKind = ['apiVersion', 'kind', 'metadata'].every((key) => properties.has(key));
    if (isKind) walker.visit(name.slice(name.lastIndexOf('.') + 1), name, []);
  }
  return walker.config;
}

class TypeWalker {
  readonly config: Record<(typeof MARKERS)[number][1], FieldSpec[]> & { nameReference: NameReference[] } = {
    commonAnnotations: [],
    commonLabels: [],
    namePrefix: [],
    nameReference: [],
  };
  private visited = 0;

  constructor(private readonly types: MapNode) {}

  propertiesOf(name: string): ReadonlyMap<string, Node> {
    const type = this.types.get(name);
    return pairsIn(mapIn(type, 'Schema') ?? mapIn(type, 'schema'), 'properties');
  }

  visit(kind: string, type: string, parent: readonly string[]): void {
    for (const [name, property] of this.propertiesOf(type)) {
      const { origin } = property;
      if (++this.visited > MAX_FIELDS || parent.length > MAX_DEPTH)
        throw new InputError(
          'limit-exceeded',
          origin,
          'These definitions describe too many fields. Remove the $ref that repeats.',
        );
      const path = [...parent, name];
      for (const [marker, list] of MARKERS)
        if (typeof childOf(property, marker)?.value === 'string')
          this.config[list].push({ kind, path: path.join('/'), origin });
      const version = textIn(property, 'x-kubernetes-object-ref-api-version');
      const target = textIn(property, 'x-kubernetes-object-ref-kind');
      if (version && target) {
        const nameKey = textIn(property, 'x-kubernetes-object-ref-name-key') || 'name';
        const fieldSpecs = [{ kind, path: [...path, nameKey].join('/'), origin }];
        this.config.nameReference.push({ version, kind: target, fieldSpecs });
      }
      if (textIn(property, '$ref')) this.visit(kind, textIn(property, '$ref'), path);
    }
  }
}
