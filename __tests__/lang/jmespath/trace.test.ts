import { expect, it } from 'vitest';
import { compileQuery } from '../../../src/lang/jmespath/index.js';
import { describePath } from '../../../src/model/json.js';

const pod = {
  metadata: { labels: { team: 'a', app: 'shop' } },
  spec: {
    initContainers: [{ name: 'setup', image: 'tools:1' }],
    containers: [
      { name: 'web', image: 'web:1', ports: [{ port: 80 }] },
      { name: 'cache', image: 'cache:latest', securityContext: { privileged: true } },
    ],
  },
};

const trace = (text) => compileQuery(text).trace({ ...pod, limit: 3 }, (name) => (name in pod ? [name] : undefined));

it.each([
  ['metadata.labels.team', 'metadata.labels.team'],
  ['metadata.annotations.owner', 'metadata.annotations.owner'],
  ["metadata.labels.owner || metadata.labels.lead || ''", 'metadata.labels.owner'],
  ['metadata.labels.owner || metadata.labels.team', 'metadata.labels.team'],
  ['spec.containers[-1].image', 'spec.containers[1].image'],
  ["split(spec.containers[0].image, ':')[1]", 'spec.containers[0].image'],
  ["length(spec.containers[?ends_with(image, 'latest')])", 'spec.containers[1].image'],
  ['spec.containers[?securityContext.privileged] | length(@) > `0`', 'spec.containers[1].securityContext.privileged'],
  ["spec.containers[?name == 'cache'].image | [0]", 'spec.containers[1].image'],
  ["length(spec.containers[?name == 'none'])", 'spec.containers'],
  ['spec.containers[].resources', 'spec.containers[0].resources'],
  ['spec.volumes[].hostPath', 'spec.volumes'],
  ["contains(spec.containers[].name, 'cache')", 'spec.containers[1].name'],
  ['limit > length(spec.containers)', 'spec.containers'],
  ['max_by(spec.containers, &name).image', 'spec.containers[0].image'],
  ["lookup(metadata.labels, 'app')", 'metadata.labels.app'],
  ['not_null(spec.nope, spec.containers)[1].name', 'spec.containers[1].name'],
  ['merge(metadata.labels, {image: spec.containers[0].image}).team', 'metadata.labels.team'],
  ["items(metadata.labels, 'k', 'v')[?k == 'team'].v", 'metadata.labels.team'],
])('puts %s down to %s', (text, path) => expect(describePath(trace(text).reads[0])).toBe(path));

it.each([
  [
    'spec.[initContainers, ephemeralContainers, containers][]',
    ['spec.initContainers[0]', 'spec.containers[0]', 'spec.containers[1]'],
  ],
  ['spec.containers', ['spec.containers[0]', 'spec.containers[1]']],
  ['spec.containers[].securityContext.privileged', ['spec.containers[1].securityContext.privileged']],
  ['spec.containers[].ports[].port', ['spec.containers[0].ports[0].port']],
  ['spec.containers[1:]', ['spec.containers[1]']],
  ['sort_by(spec.containers, &name)', ['spec.containers[1]', 'spec.containers[0]']],
  ['map(&image, spec.initContainers)', ['spec.initContainers[0].image']],
  ['metadata.labels.*', ['metadata.labels.app', 'metadata.labels.team']],
])('knows where the items of %s are', (text, paths) => expect(trace(text).itemPaths.map(describePath)).toEqual(paths));

it('gives computed items their reads, but no path', () => {
  const { itemPaths, itemReads } = trace('spec.containers[].to_upper(name)');
  expect(itemPaths).toEqual([undefined, undefined]);
  expect(itemReads.map(([path]) => describePath(path))).toEqual(['spec.containers[0].name', 'spec.containers[1].name']);
});

it('has no reads for what is no field of the resource', () => {
  expect(trace('add(limit, `1`)')).toEqual({ value: 4, reads: [], path: undefined });
});
