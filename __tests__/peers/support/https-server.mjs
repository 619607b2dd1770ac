// Runs in a worker, because the code under test blocks its own thread while it waits for an answer.
import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';

const { root, key, cert } = workerData;

function serveGit(request, url, body, response) {
  const env = {
    PATH: process.env.PATH,
    GIT_PROJECT_ROOT: root,
    GIT_HTTP_EXPORT_ALL: '1',
    GIT_PROTOCOL: request.headers['git-protocol'] ?? '',
    REQUEST_METHOD: request.method,
    PATH_INFO: url.pathname,
    QUERY_STRING: url.search.slice(1),
    CONTENT_TYPE: request.headers['content-type'] ?? '',
  };
  const output = spawnSync('git', ['http-backend'], { env, input: body }).stdout;
  const end = output.indexOf('\r\n\r\n');
  const headers = Object.fromEntries(
    output
      .toString('utf8', 0, end)
      .split('\r\n')
      .map((line) => line.split(': ')),
  );
  response.writeHead(Number.parseInt(headers.Status ?? '200', 10), headers).end(output.subarray(end + 4));
}

/** `/to/PORT/PATH` redirects, `/slow/` never answers, `/v2/` wants a token, and the rest is git or files. */
function serve(request, body, response) {
  const { authorization, host } = request.headers;
  const url = new URL(request.url, `https://${host}`);
  appendFileSync(join(root, 'requests.log'), `${JSON.stringify({ path: url.pathname, authorization })}\n`);
  const [, port, rest] = /^\/to\/(\d+)(.*)/.exec(request.url) ?? [];
  const file = join(root, decodeURIComponent(url.pathname));
  if (port) response.writeHead(302, { location: `https://127.0.0.1:${port}${rest}` }).end();
  else if (url.pathname.startsWith('/slow/')) request.resume();
  else if (url.pathname.startsWith('/v2/') && authorization !== 'Bearer anonymous') {
    response.writeHead(401, { 'www-authenticate': `Bearer realm="https://${host}/token",service="test"` }).end();
  } else if (/\/(info\/refs|git-upload-pack)$/.test(url.pathname)) serveGit(request, url, body, response);
  else if (existsSync(file)) response.end(readFileSync(file));
  else response.writeHead(404).end();
}

const server = createServer({ key, cert }, async (request, response) =>
  serve(request, Buffer.concat(await request.toArray()), response),
);
server.listen(0, '127.0.0.1', () => parentPort.postMessage(server.address().port));
