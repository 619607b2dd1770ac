import type { Report, ReportedDiagnostic, Result } from '../../src/model/report.js';

/** A new, blocking failure, unless told otherwise. */
export function result(fields: Partial<Result> = {}): Result {
  const outcome = fields.outcome ?? 'failed';
  return {
    cluster: 'default',
    root: 'apps/shop/prod',
    resource: { apiVersion: 'apps/v1', kind: 'Deployment', namespace: 'prod', name: 'shop' },
    resourceChange: 'edited',
    operation: 'CREATE',
    policy: 'pinned-images',
    rule: 'no-latest',
    outcome,
    change: 'new',
    blocking: outcome === 'failed',
    action: outcome === 'failed' ? 'enforce' : undefined,
    message: 'Pin the image to a version.',
    location: { file: 'apps/shop/base/deployment.yaml', line: 14 },
    related: [],
    policyLocation: { file: 'policies/pinned-images.yaml', line: 7 },
    ...fields,
  };
}

export function diagnostic(fields: Partial<ReportedDiagnostic> = {}): ReportedDiagnostic {
  return {
    code: 'render-failed',
    severity: 'error',
    change: 'new',
    blocking: true,
    message: 'service.yaml does not exist. Restore it, or remove this entry.',
    location: { file: 'apps/cart/kustomization.yaml', line: 3 },
    related: [],
    roots: ['apps/cart'],
    ...fields,
  };
}

/** A pull request's report, with the verdict and counts that its results imply. */
export function reportOf(results: Result[], fields: Partial<Report> = {}): Report {
  const diagnostics = fields.diagnostics ?? [];
  const count = (outcome?: string) => {
    const counted = results.filter((r) => !outcome || (r.outcome === outcome && r.change !== 'fixed'));
    return new Set(counted.map((r) => JSON.stringify([r.root, r.resource]))).size;
  };
  return {
    conclusion: [...results, ...diagnostics].some((entry) => entry.blocking) ? 'fail' : 'pass',
    base: 'b'.repeat(40),
    summary: {
      resources: count(),
      failed: count('failed'),
      mutated: count('mutated'),
      excluded: count('excluded'),
      unevaluated: count('unevaluated'),
    },
    roots: [...new Set(results.map((r) => r.root))].map((path) => ({ path, cluster: 'default' })),
    results,
    diagnostics,
    changedPolicies: [],
    renderedChanges: [],
    ...fields,
  };
}

/** Failures that each have a file of their own. */
export function manyFailures(count: number, fields: Partial<Result> = {}) {
  return Array.from({ length: count }, (_, index) =>
    result({
      root: `apps/app-${index}/prod`,
      resource: { apiVersion: 'apps/v1', kind: 'Deployment', namespace: 'prod', name: `app-${index}` },
      location: { file: `apps/app-${index}/base/deployment.yaml`, line: 14 },
      ...fields,
    }),
  );
}

export const MUTATION = result({
  outcome: 'mutated',
  policy: 'add-team',
  rule: 'label',
  message: '',
  patch: [{ op: 'add', path: '/metadata/labels/team', value: 'web' }],
  detail: {
    mutation: {
      before: { kind: 'Deployment', metadata: { name: 'shop', labels: { app: 'shop' } }, spec: { replicas: 2 } },
      after: {
        kind: 'Deployment',
        metadata: { name: 'shop', labels: { app: 'shop', team: 'web' } },
        spec: { replicas: 2 },
      },
    },
  },
});

/** Text that means something to Markdown, HTML, XML, a terminal or the runner. */
export const AWKWARD =
  '@octocat #12 <img src=x> ]]> & | `` ``` [a](https://example.com) \x1b[31m\u202e\ud800\n::error::one\n  ::warning::two ##[error]three';

/** Every free text of a report is `AWKWARD`. */
export function awkwardReport() {
  const location = { file: AWKWARD, line: 1 };
  const shared = { message: AWKWARD, location, related: [{ ...location, message: AWKWARD }] };
  const object = { data: { [AWKWARD]: AWKWARD, script: 'a\n::error::one\n```\n##[error]two\n' } };
  const resource = { apiVersion: 'v1', kind: 'ConfigMap', name: AWKWARD };
  const results = (['failed', 'mutated', 'excluded', 'generated', 'unevaluated'] as const).map((outcome) =>
    result({
      ...shared,
      outcome,
      resource,
      root: AWKWARD,
      policy: AWKWARD,
      field: AWKWARD,
      policyLocation: location,
      ...(outcome === 'failed' && { suggestion: AWKWARD, detail: { excerpt: AWKWARD } }),
      ...(outcome === 'generated' && { generated: [resource] }),
      ...(outcome === 'mutated' && {
        patch: [{ op: 'add', path: AWKWARD, value: AWKWARD }],
        detail: { mutation: { before: {}, after: object } },
      }),
    }),
  );
  return reportOf(results, {
    diagnostics: [diagnostic({ ...shared, roots: [AWKWARD] })],
    changedPolicies: [AWKWARD],
    renderedChanges: [{ cluster: 'default', root: AWKWARD, resource, after: object }],
  });
}
