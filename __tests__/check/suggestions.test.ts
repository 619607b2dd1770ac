import { describe, expect, it } from 'vitest';
import { checkChange, pod, policy } from '../support/check.js';

const requiring = (name: string, spec: object) =>
  policy(name, { validate: { failureAction: 'Enforce', pattern: { spec } } });

async function suggestionsFor(policies: Record<string, string>, line: string) {
  const report = await checkChange(policies, { 'a.yaml': `${pod('a', 'x:1')}${line}\n` }, { suggestions: true });
  return report.results.filter(({ outcome }) => outcome === 'failed').map(({ suggestion }) => suggestion);
}

describe('suggestions', () => {
  it('replace the value and keep the rest of the line', async () => {
    expect(
      await suggestionsFor(
        { 'p.yaml': requiring('p', { automountServiceAccountToken: false }) },
        '  automountServiceAccountToken: true # for now',
      ),
    ).toEqual(['  automountServiceAccountToken: false # for now']);
  });

  it('quote text that would read as another type', async () => {
    expect(
      await suggestionsFor(
        { 'p.yaml': requiring('p', { nodeSelector: { ssd: 'true' } }) },
        '  nodeSelector: {ssd: maybe}',
      ),
    ).toEqual(['  nodeSelector: {ssd: "true"}']);
  });

  it('are not made when several values would do', async () => {
    expect(await suggestionsFor({ 'p.yaml': requiring('p', { hostname: 'a | b' }) }, '  hostname: c')).toEqual([
      undefined,
    ]);
  });

  it('are not made when the edit would break another rule', async () => {
    const policies = { 'p.yaml': requiring('p', { hostname: 'a' }), 'q.yaml': requiring('q', { hostname: '!a' }) };
    expect(await suggestionsFor(policies, '  hostname: c')).toEqual([undefined]);
  });
});
