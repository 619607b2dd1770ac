import { InputError } from '../model/diagnostic.js';
import { isList, isObject, type Json, stringsAt } from '../model/json.js';
import type { MapNode } from '../model/node.js';
import { ancestryOf, fileNameOf, folderOf, isWithin, joinPath } from '../model/repo-path.js';
import type { Tree } from '../model/tree.js';
import { objectsIn } from '../yaml/objects.js';

const TEST_FILE = /(?:^|\/)(kyverno|chainsaw)-test\.ya?ml$/;
const FIXTURE_FOLDER = /(?:^|\/)\.(?:kyverno|chainsaw)-test[^/]*\//;
const TEST_FOLDER_NAME = /(?:^|[/._-])(?:tests?|testdata|fixtures?|e2e)(?:$|[/._-])/i;
/** Elsewhere, a folder called `test` is as likely to be an environment. */
const ENVIRONMENT = /(?:^|\/)(?:envs?|environments?|overlays?|clusters?|stages?)\/(?:test|e2e)$/;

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
    const isForTests = tool === 'chainsaw' || (TEST_FOLDER_NAME.test(folder) && !ENVIRONMENT.test(folder));
    fixtures.add(folder !== '.' && isForTests ? folder : path);
    for (const test of testsIn(tree, path)) for (const named of inputsOf(test, folder, tree)) fixtures.add(named);
  }
  return (path) =>
    (path.includes('-test') && FIXTURE_FOLDER.test(path)) ||
    (fixtures.size > 0 && [...ancestryOf(path)].some((above) => fixtures.has(above)));
}

/** What a test names beside itself or beside its policies. Anything further off is a real manifest that it tries out. */
function inputsOf(test: MapNode, folder: string, tree: Tree): string[] {
  const policies = stringsAt(test.value, 'policies').map((name) => joinPath(folder, name));
  const homes = [folder, ...policies.map(folderOf)];
  const isAtHome = (path: string) =>
    homes.some((home) => (home === '.' ? path === fileNameOf(path) : isWithin(path, home)));
  const isFolderOfInputs = (path: string) =>
    stringsAt(test.value, 'resources').some((name) => joinPath(folder, name) === path) &&
    folder !== '.' &&
    !homes.some((home) => isWithin(home, path));
  return stringsIn(test.without('policies').value)
    .map((name) => joinPath(folder, name))
    .filter(
      (path) =>
        isAtHome(path) && !policies.includes(path) && (tree.entry(path).type === 'file' || isFolderOfInputs(path)),
    );
}

function testsIn(tree: Tree, path: string): MapNode[] {
  try {
    const file = tree.read(path);
    return file ? objectsIn(file) : [];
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
