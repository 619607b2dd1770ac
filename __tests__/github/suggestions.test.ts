import { expect, test } from 'vitest';
import { Client } from '../../src/github/client.js';
import { postSuggestions } from '../../src/github/suggestions.js';
import { openPullRequest } from '../support/github/runner.js';
import { TOKEN } from '../support/github/server.js';

test('a line that GitHub refuses does not cost the other suggestions', async () => {
  const lines = 'x\n'.repeat(20);
  const { api, url } = await openPullRequest({ 'a.yaml': `a\n${lines}` }, { 'a.yaml': `b\n${lines}` });
  const client = new Client(TOKEN, { apiUrl: `${url}/api/v3`, graphqlUrl: `${url}/api/graphql`, repository: 'o/r' }, 0);
  const suggestions = [1, 15, 2].map((line) => ({
    path: 'a.yaml',
    line,
    body: `<!-- preadmit:suggestion ${line} -->\n`,
  }));
  const pull = { number: 7, head: api.pull.head, base: '', baseBranch: 'main' };
  expect(await postSuggestions(client, pull, suggestions)).toBe(2);
  expect(api.reviewComments.map(({ line }) => line)).toEqual([1, 2]);
});
