import { describe, expect, it } from 'vitest';
import { Variables } from '../../../src/lang/cel/index.js';
import { describePath } from '../../../src/model/json.js';
import { compile } from './evaluation.js';

const object = {
  metadata: { name: 'shop', namespace: 'prod', labels: { team: 'a', tmp: 'x' } },
  replicas: 9,
  context: { nonRoot: false },
  init: [{ name: 'i', image: 'i:latest' }],
  containers: [
    {
      name: 'a',
      image: 'a:latest',
      caps: ['CHOWN', 'ADMIN'],
      ports: [{ port: 1 }, { port: 2, host: 2 }],
      resources: {},
    },
    { name: 'b', image: 'b:1', mounts: [{ name: 'data' }, { name: 'x' }, { name: 'y' }] },
    { name: 'c', image: 'c:latest' },
  ],
  volumes: [{ name: 'data', nfs: {} }],
};
const DEFINITIONS = {
  all: 'object.containers + object.?init.orValue([]) + (has(object.extra) ? object.extra : [])',
  images: 'variables.all.map(c, c.image)',
  allowed: "['b:', 'z:']",
  isSmall: 'object.replicas < 5',
  loop: 'variables.loop || true',
};

function blamed(text) {
  const bindings = { object, params: { most: 3 } };
  bindings.variables = new Variables(
    new Map(Object.entries(DEFINITIONS).map(([name, body]) => [name, compile(body)])),
    bindings,
  );
  const program = compile(text);
  expect(program.run(bindings)).toBe(false);
  return program.blame(bindings, 'object').map(describePath).join(' ');
}

const LATEST = 'containers[0].image containers[2].image';

describe.each(
  Object.entries({
    'each offending item': [
      ["object.containers.all(c, !c.image.endsWith(':latest'))", LATEST],
      ["!object.containers.exists(c, c.image.endsWith(':latest'))", LATEST],
      ["size(object.containers.filter(c, c.image.endsWith(':latest'))) == 0", LATEST],
      ["object.containers.filter(c, c.image.endsWith(':latest')) == []", LATEST],
      ["object.containers.filter(c, c.image == 'b:1').size() == object.containers.size()", LATEST],
      ["object.containers.exists_one(c, c.image.endsWith(':latest'))", LATEST],
      ["object.containers.all(i, c, image('r/' + c.image).tag() != 'latest')", LATEST],
      ["object.containers.all(c, c.image.split(':')[1] != 'latest')", LATEST],
      ['object.containers.all(c, variables.allowed.exists(p, c.image.startsWith(p)))', LATEST],
      ["sets.contains(['b:1'], object.containers.map(c, c.image))", LATEST],
      ["object.containers.map(c, {'i': c.image, 'n': c.name}).all(m, m.i == 'b:1')", LATEST],
      ["object.containers.map(c, c.image).sort().all(i, i == 'b:1')", LATEST],
      ["variables.images.all(i, i == 'b:1')", `${LATEST} init[0].image`],
      [
        "cel.bind(l, variables.all, l.filter(c, c.name != 'a').all(c, c.image == 'b:1'))",
        'containers[2].image init[0].image',
      ],
      ['object.containers.all(c, c.?ports.orValue([]).all(p, !has(p.host)))', 'containers[0].ports[1].host'],
      ['object.containers.map(c, c.?ports.orValue([])).flatten().all(p, p.port < 2)', 'containers[0].ports[1].port'],
      [
        'object.containers[1].mounts.all(m, object.volumes.exists(v, v.name == m.name))',
        'containers[1].mounts[1].name containers[1].mounts[2].name',
      ],
      ["object.metadata.labels.all(k, k != 'tmp')", 'metadata.labels.tmp'],
      ['object.init.all(c, false)', 'init[0]'],
    ],
    'missing fields': [
      ['has(object.metadata.labels.app)', 'metadata.labels.app'],
      ["'a/b' in object.metadata.labels", 'metadata.labels["a/b"]'],
      ["['team', 'app', 'tier'].all(k, k in object.metadata.labels)", 'metadata.labels.app metadata.labels.tier'],
      ['object.init.all(c, c.?context.?nonRoot.orValue(false))', 'init[0].context.nonRoot'],
      ["object.?notes.orValue({})[?'a'].hasValue()", 'notes.a'],
      ['has(object.a) && has(object.a.b)', 'a'],
      ['has(object.a) && object.?a.b.orValue(false)', 'a.b'],
      ['has(object.a) ? object.a > 1 : false', 'a'],
      ['object.?a.optMap(a, a > 1).orValue(false)', 'a'],
    ],
    membership: [
      ["'ALL' in object.containers[0].caps", 'containers[0].caps'],
      ["!('ADMIN' in object.containers[0].caps)", 'containers[0].caps[1]'],
      ["!sets.intersects(object.containers[0].caps, ['ADMIN'])", 'containers[0].caps[1]'],
      ["object.metadata.labels.team in ['b', 'c']", 'metadata.labels.team'],
      ["object.containers.exists(c, c.name == 'z')", 'containers'],
      ["size(object.containers.filter(c, c.name == 'z')) > 0", 'containers'],
    ],
    logic: [
      ["variables.isSmall && object.metadata.name == 'shop' && has(object.a)", 'replicas a'],
      ['object.replicas <= params.most', 'replicas'],
      ['!has(object.context) || !has(object.context.nonRoot) || object.context.nonRoot', 'context.nonRoot'],
      ["object.metadata.namespace == 'system' || has(object.a)", 'a'],
      ["object.containers.all(c, c.image == 'b:1') || object.metadata.labels.team == 'z'", LATEST],
      ['object.containers.all(c, !has(c.resources) || has(c.resources.limits))', 'containers[0].resources.limits'],
      ['object.volumes.all(v, has(v.a) || has(v.b) || has(v.c) || has(v.d))', 'volumes[0]'],
      ['object.context.nonRoot || object.containers.all(c, c.?context.?nonRoot.orValue(false))', 'context.nonRoot'],
      ['object.init.all(c, c.?context.?nonRoot.orValue(object.context.nonRoot))', 'context.nonRoot'],
      ["object.metadata.name == 'shop' ? variables.isSmall : true", 'replicas'],
      ['variables.loop && variables.isSmall', 'replicas'],
    ],
    nothing: [
      ['false', ''],
      ['params.most > 5', ''],
      ['object == null', ''],
    ],
  }),
)('blames %s', (_, cases) => {
  it.each(cases)('%s', (text, fields) => expect(blamed(text)).toBe(fields));
});

it('blames every one of very many offenders', () => {
  const many = { items: Array.from({ length: 20_000 }, () => ({})) };
  expect(compile('object.items.all(i, has(i.a))').blame({ object: many }, 'object')).toHaveLength(20_000);
});

it('blames nothing for an expression that fails', () => {
  expect(compile('object.nope').blame({ object }, 'object')).toEqual([]);
});
