// The same check with `kustomize build` and `kyverno apply`, which must be on PATH.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Exit code 1 is a verdict; any other failure ends the benchmark. */
export function run(program, args, cwd) {
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, maxBuffer: 2 ** 29 - 24 }, (error, stdout, stderr) => {
      if (error && error.code !== 1) reject(new Error(`${program} ${args[0]}: ${stderr || error.message}`));
      else resolve({ stdout, stderr, failed: Boolean(error) });
    });
  });
}

export const failureKey = ({ kind, name }, policy, rule) => [`${kind}/${name}`, policy, rule].filter(Boolean).join(' ');

export async function peerFailures(dir, roots, policies) {
  const rendered = [];
  for (const root of roots) {
    const { stdout, stderr, failed } = await run('kustomize', ['build', root], dir);
    if (failed) throw new Error(stderr);
    rendered.push(stdout);
  }
  const scratch = mkdtempSync(join(tmpdir(), 'preadmit-bench-'));
  try {
    const resources = join(scratch, 'resources.yaml');
    writeFileSync(resources, rendered.join('---\n'));
    const { stdout } = await run(
      'kyverno',
      ['apply', ...policies, '-r', resources, '-p', '--output-format', 'json'],
      dir,
    );
    // The report follows the last progress message, on the same line.
    const last = stdout.trimEnd().split('\n').at(-1);
    const { results } = JSON.parse(last.slice(last.indexOf('{')));
    return results
      .filter(({ result }) => result === 'fail')
      .map(({ resources, policy, rule }) => failureKey(resources[0], policy, rule));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
