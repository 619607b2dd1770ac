import { InputError } from '../model/diagnostic.js';
import { isList, isObject, type Json } from '../model/json.js';
import { ancestryOf, fileNameOf, folderOf, isWithin, joinPath } from '../model/repo-path.js';
import type { Tree } from '../model/tree.js';
import { objectsIn } from '../yaml/objects.js';

const TEST_FILE = /(?:^|\/)(kyverno|chainsaw)-test\.ya?ml$/;
const FIXTURE_FOLDER = /(?:^|\/)\.(?:kyverno|chainsaw)-test[^/]*\//;
const TEST_FOLDER_NAME = /(?:^|[/._-])(?:tests?|testdata|fixtures?|e2e)(?:$|[/._-])/i;

export function isTestFile(path: string): boolean {
  return TEST_FILE.test(path);
}

/**
 * Tells which files belong to Kyverno's and Chainsaw's tests. A test often lies beside the real policy that it
 * tests, so outside a folder named for tests, only the inputs and expectations that it names are fixtures.
 */
export function findFixtures(tree: Tree, files: readonly string[]): (path: string) => boolean {
  const fixtures = new Set<string>();
  for (const path of files) {
    const tool = TEST_FILE.exec(path)?.[1];
    if (!tool) continue;
    const folder = folderOf(path);
    fixtures.add(path);
    if (folder !== '.' && (tool === 'chainsaw' || TEST_FOLDER_NAME.test(folder))) fixtures.add(folder);
    else for (const named of filesNamedBy(tree, path)) fixtures.add(named);
  }
  return (path) =>
    (path.includes('-test') && FIXTURE_FOLDER.test(path)) ||
    (fixtures.size > 0 && [...ancestryOf(path)].some((above) => fixtures.has(above)));
}

function filesNamedBy(tree: Tree, testPath: string): string[] {
  const folder = folderOf(testPath);
  const isBeside = (path: string) => (folder === '.' ? path === fileNameOf(path) : isWithin(path, folder));
  try {
    const file = tree.read(testPath);
    return (file ? objectsIn(file) : [])
      .flatMap((test) => stringsIn(test.without('policies').value))
      .map((name) => joinPath(folder, name))
      .filter((path) => isBeside(path) && tree.entry(path).type === 'file');
  } catch (error) {
    // `preadmit test` reports a broken test; here its files are simply checked.
    if (error instanceof InputError) return [];
    throw error;
  }
}

function stringsIn(value: Json): string[] {
  if (typeof value === 'string') return [value];
  return isList(value) || isObject(value) ? Object.values(value).flatMap(stringsIn) : [];
}
