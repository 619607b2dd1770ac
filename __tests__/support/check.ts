import { stringify } from 'yaml';
import { runCheck } from '../../src/check/run-check.js';
import type { Settings } from '../../src/check/settings.js';
import type { Report } from '../../src/model/report.js';
import { createRepository, type Files } from './repository.js';

export function settingsFor(cwd: string, settings: Partial<Settings> = {}): Settings {
  const defaults = { paths: [], policies: [], allowRemote: [], strict: false, apiDefaults: true, suggestions: false };
  return { cwd, policiesFrom: 'head', failOn: 'new', ...defaults, ...settings };
}

export const scan = (files: Files, settings: Partial<Settings> = {}) =>
  runCheck(settingsFor(createRepository(files).dir, settings));

/** A repository with `base` on main and `head` committed on a branch. */
export function pullRequest(base: Files, head: Files) {
  const repository = createRepository(base);
  repository.git('checkout', '-q', '-b', 'change');
  repository.commit('change', head);
  const check = (settings: Partial<Settings> = {}) =>
    runCheck(settingsFor(repository.dir, { base: { ref: 'main' }, ...settings }));
  return { ...repository, check };
}

export const checkChange = (base: Files, head: Files, settings: Partial<Settings> = {}) =>
  pullRequest(base, head).check(settings);

export const rootsIn = (report: Report) => report.roots.map(({ path }) => path);

/** `new blocking prod/web apps/pod.yaml:9`, for each failure. */
export const failuresIn = (report: Report) =>
  report.results
    .filter(({ outcome }) => outcome === 'failed')
    .map(
      ({ change, blocking, resource, location }) =>
        `${change}${blocking ? ' blocking' : ''} ${resource.namespace}/${resource.name} ${location.file}:${location.line}`,
    );

export const diagnosticsIn = (report: Report) =>
  report.diagnostics.map(
    ({ change, blocking, code, location }) =>
      `${change}${blocking ? ' blocking' : ''} ${code} ${location.file}:${location.line}`,
  );

export const yaml = (...documents: object[]) =>
  documents.map((document) => stringify(document, { aliasDuplicateObjects: false })).join('---\n');

/** The first image is on line 9, and each further one two lines on. */
export function pod(name: string, images: string | Record<string, string>, namespace = 'prod') {
  const containers = Object.entries(typeof images === 'string' ? { web: images } : images).map(([name, image]) => ({
    name,
    image,
  }));
  return yaml({ apiVersion: 'v1', kind: 'Pod', metadata: { name, namespace }, spec: { containers } });
}

export function policy(name: string, rule: object, kinds = ['Pod'], spec: object = {}) {
  const rules = [{ name: 'rule', match: { any: [{ resources: { kinds } }] }, ...rule }];
  return yaml({ apiVersion: 'kyverno.io/v1', kind: 'ClusterPolicy', metadata: { name }, spec: { ...spec, rules } });
}

export const pinned = (failureAction = 'Enforce', rule: object = {}) =>
  policy('pinned', {
    ...rule,
    validate: { failureAction, message: 'Pin it.', pattern: { spec: { containers: [{ image: '!*:latest' }] } } },
  });

export const PINNED = { 'policies/pinned.yaml': pinned() };

export const kustomization = (fields: object) => yaml(fields);
