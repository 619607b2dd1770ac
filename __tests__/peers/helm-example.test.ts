import { expect, test } from 'vitest';
import { exampleRepository } from '../support/examples.js';

test('the Helm example fails in its template, and names the value', async () => {
  const { check, edit, lineAt } = exampleRepository('helm');
  expect(await check('--strict')).toMatchObject({ status: 0, failures: [], diagnostics: [] });
  edit('charts/shop/values.yaml', 'runAsNonRoot: true', 'runAsNonRoot: false');
  const { status, failures } = await check('--base', 'main');
  expect([status, failures]).toMatchObject([1, [{ change: 'new' }]]);
  expect(lineAt(failures[0].location)).toBe('charts/shop/templates/deployment.yaml securityContext:');
  expect(failures[0].related.map(lineAt)).toContain('charts/shop/values.yaml runAsNonRoot: false');
});
