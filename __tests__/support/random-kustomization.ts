import { stringify } from 'yaml';
import { type Random, seeded } from './random.js';

const RBAC = 'rbac.authorization.k8s.io';
const NAMES = ['a', 'b'];

const some = <T>(random: Random, make: () => T, most = 2) => Array.from({ length: random.below(most + 1) }, make);
const object = (apiVersion: string, kind: string, name: string, rest = {}) => ({
  apiVersion,
  kind,
  metadata: { name },
  ...rest,
});

function ports(random: Random, key: string, isPatch: boolean) {
  const items = some(
    random,
    () => ({
      [key]: random.pick([1, 2, 3]),
      protocol: random.pick([undefined, 'TCP', 'TCP', 'UDP']),
      name: random.pick([undefined, 'p', 'q']),
      $patch: isPatch && random.chance(0.2) ? 'delete' : undefined,
    }),
    3,
  );
  // A patch that says two things about one port has no meaning worth comparing.
  return isPatch ? [...new Map(items.map((item) => [item[key], item])).values()] : items;
}

function container(random: Random, isPatch: boolean) {
  const maybe = <T>(value: T) => (random.chance(0.5) ? value : isPatch && random.chance(0.2) ? null : undefined);
  return {
    name: random.pick(['web', 'side', 'log']),
    image: maybe(random.pick(['shop', 'shop:1', 'host:5/log@sha256:1'])),
    args: maybe(['$(NAME)', '--v']),
    env: maybe(some(random, () => ({ name: random.pick(['A', 'B', 'C']), value: random.pick(['x', '1', 2]) }), 3)),
    ports: maybe(ports(random, 'containerPort', isPatch)),
    envFrom: maybe([{ configMapRef: { name: random.pick(NAMES) } }, { secretRef: { name: random.pick(NAMES) } }]),
    $patch: isPatch && random.chance(0.2) ? random.pick(['delete', 'replace', 'merge']) : undefined,
  };
}

function deployment(random: Random, name: string, isPatch = false) {
  const containers = [
    ...some(random, () => container(random, isPatch), 3),
    ...(isPatch && random.chance(0.1) ? [{ $patch: 'replace' }] : []),
  ];
  return object('apps/v1', 'Deployment', name, {
    spec: { template: { spec: { serviceAccountName: random.pick(NAMES), containers } } },
  });
}

function resources(random: Random, name: string) {
  const subjects = some(random, () => ({
    kind: 'ServiceAccount',
    name: random.pick([...NAMES, 'default']),
    namespace: random.pick([undefined, undefined, 'default', 'red']),
  }));
  const optional = [
    object('v1', 'Service', name, { spec: { ports: ports(random, 'port', false) } }),
    object('v1', 'ServiceAccount', name),
    object(`${RBAC}/v1`, 'Role', name, { rules: [{ resourceNames: NAMES }] }),
    object(`${RBAC}/v1`, random.pick(['RoleBinding', 'ClusterRoleBinding']), name, {
      subjects,
      roleRef: { apiGroup: RBAC, kind: 'Role', name },
    }),
  ];
  return [deployment(random, name), ...optional.filter(() => random.chance(0.7))];
}

/** Some of the fields that any kustomization can have. `files` receives what they name. */
function settings(random: Random, dir: string, files: Record<string, string>) {
  const file = (name: string, content: unknown) => {
    files[`${dir}/${name}`] =
      typeof content === 'string' ? content : stringify(content, { aliasDuplicateObjects: false });
    return name;
  };
  const target = () => ({ kind: 'Deployment', name: random.pick([undefined, 'a', '.*b.*']) });
  const operation = { op: 'add', path: random.pick(['/spec/paused', '/metadata/name']), value: `${dir}-z` };
  const replacement = {
    sourceValue: dir,
    targets: [
      {
        select: target(),
        fieldPaths: ['spec.template.spec.containers.[name=web].image'],
        options: { create: true, delimiter: ':', index: 1 },
      },
    ],
  };
  const choices = {
    namespace: () => random.pick(['red', 'blue', 'default']),
    namePrefix: () => `${dir}-`,
    nameSuffix: () => random.pick(['-s', `-${dir}`]),
    commonLabels: () => ({ team: dir }),
    labels: () => [{ pairs: { tier: '1' }, includeTemplates: random.chance(0.5) }],
    commonAnnotations: () => ({ note: 'true' }),
    images: () => [{ name: random.pick(['shop', 'host:5/log']), [random.pick(['newTag', 'newName', 'digest'])]: dir }],
    patches: () =>
      [
        { target: target(), path: file('patch.yaml', deployment(random, 'any', true)) },
        {
          target: { kind: 'Service' },
          patch: stringify(object('v1', 'Service', 'any', { spec: { ports: ports(random, 'port', true) } })),
        },
        { target: { kind: 'Deployment', name: 'a' }, patch: stringify([operation]) },
      ].filter(() => random.chance(0.7)),
    replacements: () => [{ path: file('replacement.yaml', replacement) }],
    transformers: () => [
      file(
        'plugin.yaml',
        object('builtin', 'PatchTransformer', 't', {
          target: target(),
          path: file('more.yaml', deployment(random, 'any', true)),
        }),
      ),
    ],
  };
  return Object.fromEntries(
    Object.entries(choices)
      .filter(([key]) => random.chance(key === 'patches' ? 0.6 : 0.3))
      .map(([key, make]) => [key, make()]),
  );
}

/** An overlay in `app` on two bases and a component. Most build, and some fail as people's do. */
export function randomKustomization(seed: number) {
  const random = seeded(seed);
  const files: Record<string, string> = {};
  const add = (dir: string, own: object) => {
    files[`${dir}/kustomization.yaml`] = stringify({ ...own, ...settings(random, dir, files) });
  };
  for (const [dir, name] of [
    ['one', 'a'],
    ['two', random.pick(['a', 'b', 'b'])],
  ]) {
    files[`${dir}/all.yaml`] = resources(random, name)
      .map((resource) => stringify(resource))
      .join('---\n');
    files[`${dir}/settings.env`] = `FROM=${dir}\n`;
    add(dir, {
      resources: ['all.yaml'],
      configMapGenerator: [{ name, envs: ['settings.env'] }],
      secretGenerator: some(random, () => ({ name, files: ['settings.env'] }), 1),
      vars:
        dir === 'one'
          ? some(random, () => ({ name: 'NAME', objref: { apiVersion: 'v1', kind: 'ConfigMap', name } }), 1)
          : [],
    });
  }
  add('extra', { kind: 'Component', resources: [] });
  add('app', {
    resources: ['../one', '../two'],
    components: random.chance(0.4) ? ['../extra'] : [],
    configMapGenerator: random.chance(0.3)
      ? [{ name: 'b', behavior: random.pick(['merge', 'replace']), literals: ['MORE=1'] }]
      : [],
    replicas: random.chance(0.3) ? [{ name: 'a', count: 2 }] : [],
  });
  return files;
}
