// Bundles the CLI and the action into dist, or into the folder given as the argument.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';

const project = join(import.meta.dirname, '..');
const target = resolve(process.argv[2] ?? join(project, 'dist'));

rmSync(target, { recursive: true, force: true });
for (const entry of ['cli', 'action']) {
  const { code, assets } = await ncc(join(project, 'src', entry, 'index.ts'), {
    cache: false,
    quiet: true,
    license: 'licenses.txt',
    target: 'es2022',
    // `npm run typecheck` checks the types.
    transpileOnly: true,
  });
  const files = {
    'index.js': code,
    ...Object.fromEntries(Object.entries(assets).map(([name, { source }]) => [name, source])),
  };
  for (const [name, content] of Object.entries(files)) {
    const path = join(target, entry, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { mode: entry === 'cli' && name === 'index.js' ? 0o755 : 0o644 });
  }
}
