import jsonPatch from 'fast-json-patch';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { runCheck } from '../../src/check/run-check.js';
import type { Report } from '../../src/model/report.js';
import { kustomization, pinned, pod, policy, pullRequest, scan, settingsFor, yaml } from '../support/check.js';
import { type Random, seeded } from '../support/random.js';

const ROUNDS = Number(process.env.PROPERTY_ROUNDS ?? 40);
const seeds = Array.from({ length: ROUNDS }, (_, index) => index + 1);

const NAMESPACES = ['red', 'blue'];
const image = (random: Random) => `${random.pick(['web', 'api'])}:${random.pick(['1', '2', 'latest'])}`;
const containers = (random: Random) =>
  Object.fromEntries(
    ['a', 'b', 'c']
      .filter((name) => name === 'a' || random.chance(0.4))
      .sort(() => random.below(3) - 1)
      .map((name) => [name, image(random)]),
  );
const maybe = (random: Random, text: string) => (random.chance(0.8) ? text : null);
const enforce = (pattern: object) => ({ validate: { failureAction: 'Enforce', pattern } });

/** For each path, a way to draw its contents. Every root renders its own names, so no resource moves between roots. */
const SLOTS: Record<string, (random: Random) => string | null> = {
  'policies/pinned.yaml': (random) =>
    pinned(random.pick(['Audit', 'Enforce']), {
      exclude: { any: [{ resources: { namespaces: [random.pick([...NAMESPACES, 'none'])] } }] },
    }),
  'policies/allowed.yaml': (random) =>
    maybe(
      random,
      policy('allowed', {
        context: [{ name: 'c', configMap: { name: 'allowed', namespace: 'ops' } }],
        ...enforce({ spec: { containers: [{ image: '{{ c.data.image }}' }] } }),
      }),
    ),
  'policies/tier.yaml': (random) =>
    maybe(
      random,
      policy('tier', {
        match: { any: [{ resources: { kinds: ['Pod'], namespaceSelector: { matchLabels: { tier: 'high' } } } }] },
        ...enforce({ metadata: { labels: { owner: '?*' } } }),
      }),
    ),
  'policies/owner.yaml': (random) =>
    random.chance(0.3)
      ? policy('owner', { mutate: { patchStrategicMerge: { metadata: { labels: { '+(owner)': 'ops' } } } } })
      : null,
  'data/allowed.yaml': (random) =>
    maybe(
      random,
      yaml({
        apiVersion: 'v1',
        kind: 'ConfigMap',
        metadata: { name: 'allowed', namespace: 'ops' },
        data: { image: random.pick(['*', 'web:*']) },
      }),
    ),
  ...Object.fromEntries(
    NAMESPACES.map((name) => [
      `data/${name}.yaml`,
      (random: Random) =>
        maybe(
          random,
          yaml({
            apiVersion: 'v1',
            kind: 'Namespace',
            metadata: { name, labels: { tier: random.pick(['high', 'low']) } },
          }),
        ),
    ]),
  ),
  'shared/kustomization.yaml': (random) =>
    kustomization({ kind: 'Component', labels: [{ pairs: { [random.pick(['owner', 'team'])]: 'x' } }] }),
  'plain.yaml': (random) => maybe(random, pod('plain', containers(random), 'red')),
  ...Object.fromEntries(['one', 'two'].flatMap(appSlots)),
};

function appSlots(app: string) {
  const overlay = (name: string) => (random: Random) =>
    kustomization({
      namespace: random.pick(NAMESPACES),
      nameSuffix: `-${name}`,
      resources: ['../base'],
      components: random.chance(0.5) ? ['../../shared'] : [],
      patches: [{ path: 'patch.yaml' }],
      images: random.chance(0.3) ? [{ name: 'api', newTag: random.pick(['3', 'latest']) }] : [],
    });
  return [
    [`${app}/base/kustomization.yaml`, () => kustomization({ resources: ['pod.yaml'] })],
    [`${app}/base/pod.yaml`, (random: Random) => pod(app, containers(random))],
    ...['dev', 'prod'].flatMap((name) => [
      [`${app}/${name}/kustomization.yaml`, overlay(name)],
      [`${app}/${name}/patch.yaml`, (random: Random) => pod(app, { [random.pick(['a', 'z'])]: image(random) })],
    ]),
  ];
}

const draw = (random: Random, paths: string[]) =>
  Object.fromEntries(paths.map((path) => [path, SLOTS[path]?.(random) ?? null]));

/** Made from the public fields alone; the message holds the offending value. */
const failures = (report: Report, change = 'new') =>
  report.results
    .filter((result) => result.outcome === 'failed' && result.change === change)
    .map(({ root, resource, policy, field, action, message }) => ({
      root,
      resource,
      policy,
      field,
      action,
      why: message.replace(/\[\d+\]/g, ''),
    }))
    .map((failure) => JSON.stringify(failure))
    .sort();

describe.each(seeds)('random repository %i', (seed) => {
  it('finds incrementally exactly the new failures that two full scans differ by', async () => {
    const random = seeded(seed);
    const paths = Object.keys(SLOTS);
    const change = pullRequest(
      draw(random, paths),
      draw(
        random,
        Array.from({ length: 1 + random.below(3) }, () => random.pick(paths)),
      ),
    );
    const incremental = await change.check();
    const after = failures(await runCheck(settingsFor(change.dir)));
    change.git('checkout', '-q', 'main');
    const before = failures(await runCheck(settingsFor(change.dir)));
    expect(failures(incremental)).toEqual(after.filter((failure) => !before.includes(failure)));
    expect(before).toEqual(expect.arrayContaining(failures(incremental, 'fixed')));

    // Rewriting every file in another spelling makes both sides be rendered and judged, with nothing to find.
    const respelt = draw(seeded(seed), paths);
    change.write(
      Object.fromEntries(Object.entries(respelt).map(([path, text]) => [path, text && `# Again.\n${text}`])),
    );
    const itself = await change.check();
    expect(itself.results.filter(({ change }) => change !== 'existing')).toEqual([]);
    expect(failures(itself, 'existing')).toEqual(before);
  });
});

it('reports patches that turn the rendered resource into the mutated one', async () => {
  const mutations = {
    'a.yaml': policy('a', {
      mutate: {
        patchStrategicMerge: { spec: { containers: [{ '(image)': '*:latest', env: [{ name: 'A/~', value: 'x' }] }] } },
      },
    }),
    'b.yaml': policy('b', {
      mutate: {
        patchesJson6902:
          '- {op: add, path: /spec/containers/0, value: {name: first, image: x}}\n- {op: add, path: /metadata/labels/a~1b, value: c}',
      },
    }),
    'c.yaml': policy('c', { mutate: { patchesJson6902: '- {op: remove, path: /spec/containers/2}' } }),
  };
  const random = seeded(7);
  const pods = Array.from({ length: 50 }, (_, index) => pod(`p${index}`, containers(random)));
  const report = await scan({ ...mutations, 'pods.yaml': pods.join('---\n') }, { apiDefaults: false });
  for (const rendered of pods.map((text) => parse(text))) {
    const own = report.results.filter(
      ({ resource, outcome }) => outcome === 'mutated' && resource.name === rendered.metadata.name,
    );
    const patched = own.reduce(
      (object, { patch }) => jsonPatch.applyPatch(object, structuredClone(patch) as never, true).newDocument,
      rendered,
    );
    expect(patched).toEqual(own.at(-1)?.detail?.mutation?.after);
    expect(patched.spec.containers[0].name).toBe('first');
  }
});
