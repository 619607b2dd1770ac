import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { VERSION } from '../src/model/version.js';
import { PROJECT } from './support/bundle.js';
import { createRepository, temporaryFolder } from './support/repository.js';

const read = (path: string) => readFileSync(join(PROJECT, path), 'utf8');
const npm = (cwd: string, ...args: string[]) => execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: 'pipe' });

function checkAfterInstalling(source: string) {
  const cwd = temporaryFolder({ 'package.json': '{"private": true}' });
  npm(cwd, 'install', '--offline', '--no-audit', '--no-fund', source);
  cpSync(join(PROJECT, 'examples/kustomize'), cwd, { recursive: true });
  return JSON.parse(npm(cwd, 'exec', '--offline', '--', 'preadmit', 'check', '--format', 'json')).summary;
}

describe('the package', () => {
  it('runs when installed from a tarball', () => {
    const folder = temporaryFolder();
    npm(PROJECT, 'pack', '--pack-destination', folder);
    expect(checkAfterInstalling(join(folder, `preadmit-${VERSION}.tgz`))).toMatchObject({ resources: 4, mutated: 2 });
  });

  it('runs when installed from a git URL', () => {
    const clone = createRepository({
      'package.json': read('package.json'),
      'package-lock.json': read('package-lock.json'),
    });
    cpSync(join(PROJECT, 'dist'), join(clone.dir, 'dist'), { recursive: true });
    clone.commit('bundle');
    expect(checkAfterInstalling(`git+file://${clone.dir}`)).toMatchObject({ resources: 4, mutated: 2 });
  });

  it('knows its version', () => {
    expect(JSON.parse(read('package.json')).version).toBe(VERSION);
  });

  it.each(['cli', 'action'])('carries the licences of what the %s bundles', (entry) => {
    expect(read(`dist/${entry}/licenses.txt`).split('\n')).toEqual(
      expect.arrayContaining(['yaml', 'jmespath', 're2js', 'fast-json-patch']),
    );
  });
});

it('prints in the demo what the README shows', () => {
  const { status, stdout } = spawnSync(process.execPath, ['scripts/demo.mjs'], {
    cwd: PROJECT,
    encoding: 'utf8',
    env: { ...process.env, NO_COLOR: '1' },
  });
  expect(status).toBe(0);
  for (const word of [/failed/i, /mutated/i, /excluded/i]) expect(stdout).toMatch(word);
  expect(read('README.md')).toContain(stdout);
});

it('links from its docs only to files and headings that exist', () => {
  const headingsOf = (page: string) =>
    [...read(page).matchAll(/^#+ (.+)$/gm)].map(([, text = '']) =>
      text
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = ['README.md', ...readdirSync(join(PROJECT, 'docs')).map((name) => `docs/${name}`)].flatMap((page) => {
    const prose = read(page)
      .replace(/```[^`]*```/g, '')
      .replace(/`[^`\n]*`/g, '');
    return [...prose.matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]+))?\)/g)].flatMap(([link, path, heading]) => {
      const target = path ? join(dirname(page), path) : page;
      return existsSync(join(PROJECT, target)) && (!heading || headingsOf(target).includes(heading))
        ? []
        : [`${page}: ${link}`];
    });
  });
  expect(broken).toEqual([]);
});
