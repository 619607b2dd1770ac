import { type JsonObject, listAt, objectAt, stringAt } from '../../model/json.js';
import { splitApiVersion } from '../../model/resource.js';

/** The schema that a CustomResourceDefinition gives the object's version. */
export function crdSchemaOf(object: JsonObject, crd: JsonObject): JsonObject | undefined {
  const { version } = splitApiVersion(stringAt(object, 'apiVersion') ?? '');
  const entry = listAt(crd, 'spec', 'versions').find((candidate) => stringAt(candidate, 'name') === version);
  return objectAt(entry, 'schema', 'openAPIV3Schema') ?? objectAt(crd, 'spec', 'validation', 'openAPIV3Schema');
}
