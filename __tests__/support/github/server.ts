import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { Api, Refusal } from './api.js';

export const TOKEN = 'stand-in-token';
export const GIT_HEADER = `basic ${btoa(`x-access-token:${TOKEN}`)}`;

export interface Fault {
  /** Matched against `METHOD path`, with the path below the repository. */
  on: RegExp;
  /** The answer; `drop` closes the connection instead. Without it, the request is served. */
  status?: number | 'drop';
  message?: string;
  headers?: Record<string, string>;
  /** The request takes effect all the same. */
  lands?: boolean;
  times?: number;
  /** What someone else does just before. */
  meanwhile?: () => void;
}

/** A GitHub Enterprise Server on loopback with one repository, `o/r`, whose pull request is number 7. */
export async function startGitHub() {
  const api = new Api();
  const faults: Fault[] = [];
  const requests: string[] = [];

  const server = createServer(async (request, response) => {
    const url = new URL(request.url, 'http://127.0.0.1');
    const input = await buffer(request);
    if (url.pathname.startsWith('/o/r/')) return serveGit(api.pull.origin, url, request, input, response);
    const path = decodeURIComponent(url.pathname).replace(/^\/api\/(v3\/repos\/o\/r\/|(?=graphql$))/, '');
    const name = `${request.method} ${path}`;
    requests.push(name);
    const send = (status, body, headers = {}) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
    if (request.headers.authorization !== `token ${TOKEN}` || !request.headers['user-agent'])
      return send(401, { message: 'Bad credentials' });

    const fault = faults.find(({ on, times = 1 }) => times > 0 && on.test(name));
    if (fault) fault.times = (fault.times ?? 1) - 1;
    fault?.meanwhile?.();
    try {
      const body = input.length > 0 ? JSON.parse(input.toString()) : undefined;
      const answer =
        fault?.status && !fault.lands ? undefined : api.answer(request.method, path, url.searchParams, body);
      if (fault?.status === 'drop') request.socket.destroy();
      else if (fault?.status) send(fault.status, { message: fault.message ?? 'Fault' }, fault.headers);
      else send(answer === undefined ? 204 : 200, answer);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      send(error.status, { message: error.message });
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { api, faults, requests, url: `http://127.0.0.1:${server.address().port}` };
}

/** The repository is private, and GitHub refuses a request that authorises itself twice. */
function serveGit(origin: string, url: URL, request, input: Buffer, response) {
  if (request.headersDistinct.authorization?.join() !== GIT_HEADER) return response.writeHead(403).end();
  const env = {
    ...process.env,
    GIT_PROJECT_ROOT: origin,
    GIT_HTTP_EXPORT_ALL: '1',
    GIT_PROTOCOL: request.headers['git-protocol'],
    PATH_INFO: url.pathname.replace('/o/r', '/.git'),
    QUERY_STRING: url.search.slice(1),
    REQUEST_METHOD: request.method,
    CONTENT_TYPE: request.headers['content-type'],
    HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
  };
  let output: Buffer;
  try {
    output = execFileSync('git', ['http-backend'], { env, input, stdio: 'pipe' });
  } catch (error) {
    output = error.stdout;
  }
  const end = output.indexOf('\r\n\r\n');
  const type = /Content-Type: (.*)/.exec(output.toString('latin1', 0, end))?.[1];
  return response.writeHead(200, { 'content-type': type }).end(output.subarray(end + 4));
}
