// Writes src/kube/schema/tables/schema.json from a dump of an API server's discovery and OpenAPI documents.
// Usage: node scripts/derive-schema.mjs kubernetes-schema.json
// The notation is described in src/kube/schema/built-in-shapes.ts.
import { readFileSync, writeFileSync } from 'node:fs';

const { resources, definitions } = JSON.parse(readFileSync(process.argv[2], 'utf8'));

// OpenAPI calls many fields required that the server defaults or does without. These it does refuse to do without.
const ENFORCED = new Set(
  `Container.name PodSpec.containers ContainerPort.containerPort EnvVar.name VolumeMount.name VolumeMount.mountPath
  Volume.name ConfigMapKeySelector.key SecretKeySelector.key ObjectFieldSelector.fieldPath HTTPGetAction.port
  TCPSocketAction.port HostPathVolumeSource.path PersistentVolumeClaimVolumeSource.claimName KeyToPath.key
  KeyToPath.path SeccompProfile.type ServicePort.port DeploymentSpec.selector DeploymentSpec.template
  DaemonSetSpec.selector DaemonSetSpec.template StatefulSetSpec.selector StatefulSetSpec.template
  ReplicaSetSpec.selector JobSpec.template CronJobSpec.schedule CronJobSpec.jobTemplate RoleBinding.roleRef
  ClusterRoleBinding.roleRef RoleRef.kind RoleRef.name Subject.kind PolicyRule.verbs HTTPIngressPath.pathType
  HTTPIngressPath.backend IngressServiceBackend.name HorizontalPodAutoscalerSpec.maxReplicas
  HorizontalPodAutoscalerSpec.scaleTargetRef StorageClass.provisioner`.split(/\s+/),
);
const KEPT_WHEN_EMPTY = new Set(['Role.rules', 'ClusterRole.rules']);
const LEAVES = { Quantity: 'quantity', IntOrString: 'int-or-string', RawExtension: 'any' };

const table = { kinds: {}, definitions: {} };

function typeOf(schema) {
  if (schema.$ref) return define(schema.$ref.split('/').at(-1));
  if (schema.type === 'array') return `[${typeOf(schema.items)}`;
  if (schema.type === 'object') return schema.additionalProperties ? `{${typeOf(schema.additionalProperties)}` : 'any';
  if (schema.enum) return `=${schema.enum.join('|')}`;
  if (schema.format === 'byte') return 'base64';
  return schema.format === 'int32' ? 'int32' : (schema.type ?? 'any');
}

function markOf(qualified, isRequired) {
  if (isRequired && ENFORCED.has(qualified)) return '!';
  return isRequired || KEPT_WHEN_EMPTY.has(qualified) ? '~' : '';
}

function define(id) {
  const schema = definitions[id];
  const typeName = id.split('.').at(-1);
  if (!schema.properties) return LEAVES[typeName] ?? typeOf(schema);
  const name = id.split('.').slice(-3).join('.');
  if (!(name in table.definitions)) {
    const fields = {};
    table.definitions[name] = fields;
    const isKind = 'x-kubernetes-group-version-kind' in schema;
    for (const [field, child] of Object.entries(schema.properties)) {
      const type = isKind && field === 'status' ? 'any' : typeOf(child);
      fields[field] = markOf(`${typeName}.${field}`, schema.required?.includes(field)) + type;
    }
  }
  return name;
}

for (const [id, schema] of Object.entries(definitions)) {
  for (const { group, version, kind } of schema['x-kubernetes-group-version-kind'] ?? []) {
    const isServed = resources.some((each) => each.group === group && each.version === version && each.kind === kind);
    const apiVersion = group ? `${group}/${version}` : version;
    if (isServed) table.kinds[apiVersion] = { ...table.kinds[apiVersion], [kind]: define(id) };
  }
}
writeFileSync(new URL('../src/kube/schema/tables/schema.json', import.meta.url), `${JSON.stringify(table, null, 1)}\n`);
