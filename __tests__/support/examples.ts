import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT, runCli } from './bundle.js';
import { createRepository } from './repository.js';

/** A git copy of a folder of examples/, to be edited and checked as its README says. */
export function exampleRepository(name: string) {
  const { dir, commit, write } = createRepository({});
  cpSync(join(PROJECT, 'examples', name), dir, { recursive: true });
  commit('example');
  const read = (file) => readFileSync(join(dir, file), 'utf8');
  return {
    write,
    edit: (file, from, to) => write({ [file]: read(file).replace(from, to) }),
    lineAt: ({ file, line }) => `${file} ${read(file).split('\n')[line - 1].trim()}`,
    async check(...args) {
      const { status, stdout, stderr } = await runCli(['check', '--format', 'json', ...args], { cwd: dir });
      if (stdout === '') throw new Error(stderr);
      const report = JSON.parse(stdout);
      return { status, ...report, failures: report.results.filter(({ outcome }) => outcome === 'failed') };
    },
  };
}
