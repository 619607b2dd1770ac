import { guessKind, kindsOfCrd, knownKind, knownKindServedAt } from '../../kube/kinds.js';
import { labelsOf, NAMESPACE_NAME_LABEL } from '../../kube/selector.js';
import type { Cluster, KindInfo, NamespaceFacts } from '../../model/admission.js';
import { type JsonObject, stringAt } from '../../model/json.js';
import { idOf, splitApiVersion } from '../../model/resource.js';
import type { TestInputs } from './test-inputs.js';

/** The world as a test's files describe it, holding the objects that one kind of policy may see. */
export class TestCluster implements Cluster {
  readonly mode = 'kyverno-cli';
  readonly skipsContext: boolean;
  private readonly objects: readonly JsonObject[];

  constructor(
    private readonly inputs: TestInputs,
    objects: readonly JsonObject[],
  ) {
    this.skipsContext = inputs.clusterResources === undefined;
    this.objects = withoutDuplicates(objects);
  }

  get(apiVersion: string, kind: string, namespace: string | undefined, name: string): JsonObject | undefined {
    return this.list(apiVersion, kind, namespace).find((object) => idOf(object).name === name);
  }

  list(apiVersion: string, kind: string, namespace?: string): readonly JsonObject[] {
    return this.objects.filter((object) => {
      const id = idOf(object);
      return (
        id.kind === kind && (!apiVersion || id.apiVersion === apiVersion) && (!namespace || id.namespace === namespace)
      );
    });
  }

  namespace(name: string): NamespaceFacts {
    const supplied = this.inputs.values.namespace(name);
    if (supplied) return supplied;
    const object = this.inputs.clusterResources && this.get('v1', 'Namespace', undefined, name);
    const written = Object.entries(labelsOf(object)).map(([key, value]) => [key, String(value)]);
    return { labels: { [NAMESPACE_NAME_LABEL]: name, ...Object.fromEntries(written) }, ...(object ? { object } : {}) };
  }

  kindServedAt(apiVersion: string, resource: string): KindInfo | undefined {
    const { group, version } = splitApiVersion(apiVersion);
    return (
      knownKindServedAt(apiVersion, resource) ??
      this.objects
        .map((object) => this.kindOf(object))
        .concat(this.definedKinds())
        .find((kind) => kind.group === group && kind.version === version && kind.resource === resource)
    );
  }

  suppliedValues(policy: string, rule: string | undefined, resourceName: string): JsonObject {
    return this.inputs.values.variablesFor(policy, rule, resourceName);
  }

  imageData(reference: string): JsonObject | undefined {
    return this.inputs.context.images.find((image) => stringAt(image, 'image') === reference);
  }

  kindOf(object: JsonObject): KindInfo {
    const { apiVersion, kind, namespace } = idOf(object);
    const { group, version } = splitApiVersion(apiVersion);
    return (
      knownKind(apiVersion, kind) ??
      this.definedKinds().find((info) => info.group === group && info.version === version && info.kind === kind) ??
      guessKind(apiVersion, kind, namespace !== undefined)
    );
  }

  private definedKinds(): KindInfo[] {
    return this.list('', 'CustomResourceDefinition').flatMap(kindsOfCrd);
  }
}

export function identityOf(object: JsonObject): string {
  const { apiVersion, kind, namespace, name } = idOf(object);
  return `${apiVersion} ${kind} ${namespace ?? 'default'} ${name}`;
}

/** The first of equal names stands, as in the CLI. */
export function withoutDuplicates(objects: readonly JsonObject[]): JsonObject[] {
  const first = new Map<string, JsonObject>();
  for (const object of objects) if (!first.has(identityOf(object))) first.set(identityOf(object), object);
  return [...first.values()];
}
