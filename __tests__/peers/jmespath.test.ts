import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ANSWERS, DATA, FAILURES } from '../lang/jmespath/answers.js';
import { temporaryFolder } from '../support/repository.js';

// The unit tests hold preadmit to the same answers.

function query(data, expressions) {
  const options = {
    cwd: temporaryFolder({ 'data.json': JSON.stringify(data) }),
    encoding: 'utf8',
    env: { ...process.env, TZ: 'UTC' },
  } as const;
  const { stdout, stderr, status } = spawnSync(
    'kyverno',
    ['jp', 'query', '--compact', '--input', 'data.json', '--', ...expressions],
    options,
  );
  const values = stdout.split('\n').filter((line) => line !== '' && !line.startsWith('# '));
  return { status, stderr, values: values.map((line) => JSON.parse(line)) };
}

it('gives the recorded values', () => {
  const answered = ANSWERS.filter(([, answer]) => !FAILURES.includes(answer));
  const { values, stderr } = query(
    DATA,
    answered.map(([text]) => text),
  );
  expect(
    answered.map(([text], index) => [text, values[index]]),
    stderr,
  ).toEqual(answered.map(([text, answer]) => [text, JSON.parse(answer)]));
});

it.each(ANSWERS.filter(([, answer]) => FAILURES.includes(answer)))('fails on %s with %s', (text, failure) => {
  const { status, stderr } = query(DATA, [text]);
  expect(status).toBeGreaterThan(0);
  expect(/Unknown key/.test(stderr) ? 'UNKNOWN KEY' : /failed to compile/.test(stderr) ? 'SYNTAX ERROR' : 'ERROR').toBe(
    failure,
  );
});

it.each(['certificate', 'request'])('decodes the %s as recorded', (name) => {
  const read = (extension) => readFileSync(new URL(`../lang/x509/${name}.${extension}`, import.meta.url), 'utf8');
  expect(query({ pem: read('pem') }, ['x509_decode(pem)']).values).toEqual([JSON.parse(read('json'))]);
});
