import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ApiError } from '../../src/github/api-error.js';
import { Client } from '../../src/github/client.js';
import { keepComment } from '../../src/github/comment.js';
import { Patience } from '../../src/github/patience.js';
import { startGitHub, TOKEN } from '../support/github/server.js';

const stamped = (run: number, text: string) => `<!-- preadmit:default -->\n<!-- run ${run} attempt 1 -->\n${text}`;

async function connect() {
  const github = await startGitHub();
  const urls = { apiUrl: `${github.url}/api/v3`, graphqlUrl: `${github.url}/api/graphql` };
  const client = new Client(TOKEN, { ...urls, repository: 'o/r' }, 5000);
  const pull = { number: 7, head: 'abc', base: 'def', baseBranch: 'main' };
  github.api.pull.head = pull.head;
  const keep = (text: string, { runId = 5, attempt = 1, key = 'default' } = {}) =>
    keepComment(client, { runId, attempt }, pull, { key, text, create: true });
  const texts = () => github.api.comments.map(({ body }) => body.split('\n').at(-1));
  return { ...github, client, keep, texts };
}

describe('the comment', () => {
  test('is found past pages of others, by marker and author', async () => {
    const { api, keep, texts } = await connect();
    api.addComment(stamped(9, 'copied'), 'someone');
    api.addComment(stamped(9, 'another bot'), 'other[bot]');
    api.addComment(stamped(9, 'deleted user'), null);
    api.addComment(`> ${stamped(9, 'quoted')}`);
    for (let count = 0; count < 196; count++) api.addComment('talk', 'someone');
    expect([await keep('one'), await keep('two'), await keep('two')]).toEqual(['created', 'updated', 'unchanged']);
    expect(texts().filter((text) => text !== 'talk')).toEqual([
      'copied',
      'another bot',
      'deleted user',
      'quoted',
      'two',
    ]);
  });

  test("is found under a person's token, and under a token that may not ask who it is", async () => {
    const { api, keep, faults, texts } = await connect();
    api.addComment(stamped(1, 'old'));
    faults.push({ on: /graphql/, status: 403 });
    expect([await keep('new'), texts()]).toEqual(['updated', ['new']]);
    const person = await connect();
    person.api.login = 'someone';
    expect([await person.keep('one'), await person.keep('two')]).toEqual(['created', 'updated']);
  });

  test('is one for each key', async () => {
    const { keep, texts } = await connect();
    for (const key of ['prod-eu', 'prod', 'prod-eu']) await keep(key, { key });
    expect(texts()).toEqual(['prod-eu', 'prod']);
  });

  test('is not overwritten by an older run, attempt or commit', async () => {
    const { api, keep, texts } = await connect();
    await keep('latest', { attempt: 2 });
    expect([await keep('a', { runId: 4, attempt: 3 }), await keep('b')]).toEqual(['superseded', 'superseded']);
    api.pull.head = 'moved';
    expect([await keep('c', { runId: 6 }), texts()]).toEqual(['superseded', ['latest']]);
  });

  test('is made anew when it was deleted meanwhile', async () => {
    const { api, keep, faults, texts } = await connect();
    await keep('one');
    faults.push({ on: /PATCH/, meanwhile: () => api.comments.pop() });
    expect([await keep('two'), texts()]).toEqual(['created', ['two']]);
  });

  test.each([
    [4, 'ours'],
    [6, 'theirs'],
  ])('is still one when run %i creates it at the same moment', async (run, kept) => {
    const { api, keep, faults, texts } = await connect();
    faults.push({ on: /POST issues/, meanwhile: () => api.addComment(stamped(run, 'theirs')) });
    await keep('ours');
    expect(texts()).toEqual([kept]);
  });
});

describe('lists', () => {
  test.each([
    ['ignores the page asked for', (all) => [all]],
    ['gives short pages', (all, page) => [all.slice((page - 1) * 30, page * 30), page < 4]],
  ])('are whole when the server %s', async (_, answer) => {
    const all = Array.from({ length: 120 }, (_, id) => ({ id }));
    const server = createServer((request, response) => {
      const [items, more] = answer(all, Number(new URL(request.url, 'http://127.0.0.1').searchParams.get('page')));
      response.writeHead(200, { 'content-type': 'application/json', ...(more && { link: '</next>; rel="next"' }) });
      response.end(JSON.stringify(items));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const apiUrl = `http://127.0.0.1:${server.address().port}`;
    const client = new Client(TOKEN, { apiUrl, graphqlUrl: apiUrl, repository: 'o/r' }, 0);
    expect(await client.list('issues/7/comments')).toEqual(all);
  });
});

describe('retries', () => {
  test('end for good once an outage has lasted, however much time is left', async () => {
    const [patience, silence] = [new Patience(90_000), new ApiError('No answer', 'transient')];
    expect([await patience.waitAfter(silence, 1, 11_000), patience.obstacle()]).toEqual([true, undefined]);
    expect([await patience.waitAfter(silence, 2, 11_000), patience.obstacle()]).toEqual([false, silence]);
  });

  test.each([
    [403, { 'retry-after': '0' }],
    [403, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' }],
    [502, { 'retry-after': '0' }],
  ])('%i with %j is tried four times', async (status, headers) => {
    const { client, faults, requests } = await connect();
    faults.push({ on: /./, status, headers, times: 9 });
    await expect(client.request('GET', 'pulls/7')).rejects.toThrow(`answered ${status}`);
    expect(requests).toHaveLength(4);
  });

  test.each([
    { status: 429, headers: { 'retry-after': '3600' } },
    { status: 403, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '99999999999' } },
    { status: 403, message: 'You have exceeded a secondary rate limit' },
  ])('nothing more is sent under a limit that is too long to wait for: %j', async (fault) => {
    const { client, faults, requests } = await connect();
    faults.push({ on: /./, ...fault });
    for (const path of ['pulls/7', 'pulls/7/comments'])
      await expect(client.request('GET', path)).rejects.toMatchObject({ fault: 'rate-limit' });
    expect(requests).toHaveLength(1);
  });
});
