import { CelError, instance, LIST, method, Opaque, STRING, toJson, type Value } from '../../../lang/cel/index.js';
import { isObject, type Json, type JsonObject, listAt, objectAt, stringAt } from '../../../model/json.js';
import { LIMITS } from '../../../model/limits.js';
import { inBothSpellings } from './spellings.js';

/** The value of `generator`, which collects what a policy would create. */
export class Generator extends Opaque {
  readonly typeName = 'generator.Context';
  readonly generated: JsonObject[] = [];

  constructor(readonly home: string) {
    super();
  }

  apply(namespace: string, resources: readonly Value[]): boolean {
    for (const resource of resources.map(toJson).flatMap(unlisted)) {
      if (!isObject(resource) || !stringAt(resource, 'apiVersion') || !stringAt(resource, 'kind'))
        throw new CelError('generator.Apply takes objects that have an apiVersion and a kind');
      if (this.generated.push(placed(resource, namespace)) > LIMITS.resourcesPerRoot)
        throw new CelError(`more than ${LIMITS.resourcesPerRoot} resources would be generated`);
    }
    return true;
  }
}

/** What `resource.List` gives stands for its items. */
function unlisted(resource: Json): readonly Json[] {
  const isListKind = stringAt(resource, 'kind')?.endsWith('List') ?? true;
  return isListKind && isObject(resource) && Array.isArray(resource.items) ? listAt(resource, 'items') : [resource];
}

function placed(resource: JsonObject, namespace: string): JsonObject {
  const { namespace: _source, ...metadata } = objectAt(resource, 'metadata') ?? {};
  return { ...resource, metadata: namespace ? { ...metadata, namespace } : metadata };
}

const SELF = instance(Generator);

export const GENERATOR_METHODS = inBothSpellings([
  method('Apply', [SELF, STRING, LIST], (self, namespace, resources) => self.apply(namespace, resources)),
  method('Apply', [SELF, LIST], (self, resources) => self.apply(self.home, resources)),
]);
