import type { Repository } from './repository.js';

/** How Flux and Argo CD sources may name this repository. */
export interface RepositoryNames {
  readonly remotes: readonly string[];
  /** Empty when the default branch cannot be told. */
  readonly branches: readonly string[];
}

export function namesOf(repository: Repository, baseRef: string | undefined): RepositoryNames {
  const lines = (args: string[]) => (repository.tryGit(args) ?? '').split('\n').filter(Boolean);
  const remotes = lines(['config', '--get-regexp', '^remote\\..*\\.url$']).map((line) =>
    line.slice(line.indexOf(' ') + 1),
  );
  const defaults = lines(['for-each-ref', '--format=%(symref)', 'refs/remotes/*/HEAD']);
  const base = baseRef === undefined ? [] : lines(['rev-parse', '--symbolic-full-name', baseRef]);
  const target = [...defaults, ...base].map(branchName).filter((name) => name !== 'HEAD');
  const current = target.length > 0 ? lines(['symbolic-ref', '-q', 'HEAD']).map(branchName) : [];
  return { remotes, branches: [...new Set([...target, ...current])] };
}

function branchName(ref: string): string {
  return ref.replace(/^refs\/(heads|remotes\/[^/]+)\//, '');
}
