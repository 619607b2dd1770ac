import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SetupError } from '../model/diagnostic.js';
import { type Finished, type RunOptions, runProgram } from '../system/process.js';

/** `env` is added to ours. */
export type GitOptions = Omit<RunOptions, 'cwd'>;

/** The one doorway to git. Nothing that it runs writes the work tree or the index. */
export class Repository {
  private constructor(readonly root: string) {}

  /** The work tree that holds a folder. It looks for `.git` itself, which spares a process and works without git. */
  static find(cwd: string): Repository | undefined {
    for (let folder = realpathSync(cwd); ; folder = dirname(folder)) {
      if (existsSync(join(folder, '.git'))) return new Repository(folder);
      if (folder === dirname(folder)) return undefined;
    }
  }

  run(args: readonly string[], options: GitOptions = {}): Finished {
    const env = { ...process.env, GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0', ...options.env };
    // A container job runs as another user than the checkout's owner; the monitor is the one hook that reading runs.
    const settings = ['-c', `safe.directory=${this.root}`, '-c', 'core.fsmonitor=false'];
    return runProgram('git', [...settings, ...args], { ...options, env, cwd: this.root });
  }

  bytes(args: readonly string[], options?: GitOptions): Buffer {
    const { status, stdout, stderr, failure } = this.run(args, options);
    if (failure === 'missing') throw new SetupError('git is not on PATH. Install it, or check without a base.');
    if (status !== 0) throw new SetupError(`git ${args[0]} failed: ${failure ?? stderr.trim()}`);
    return stdout;
  }

  /** Standard output without its last newline. */
  git(args: readonly string[], options?: GitOptions): string {
    return withoutLastNewline(this.bytes(args, options));
  }

  tryGit(args: readonly string[], options?: GitOptions): string | undefined {
    const { status, stdout } = this.run(args, options);
    return status === 0 ? withoutLastNewline(stdout) : undefined;
  }
}

function withoutLastNewline(output: Buffer): string {
  const text = output.toString();
  return text.endsWith('\n') ? text.slice(0, -1) : text;
}
