import { stringAt } from '../model/json.js';
import type { Resource } from '../model/resource.js';
import type { Layout } from './layout.js';
import type { Root, RootList } from './root.js';

export interface Held {
  readonly root: Root;
  readonly resource: Resource;
}

/** Words in a kustomization that may bring in anything from elsewhere. */
const REMOTE_WORDS = ['://', 'github.com/', 'git@', 'helmCharts'];
const GENERATORS = new Map([
  ['ConfigMap', 'configMapGenerator'],
  ['Secret', 'secretGenerator'],
]);

/** Finds resources among roots while rendering few: only those that read a file which mentions what is sought. */
export class RootSearch {
  constructor(
    private readonly layout: Layout,
    /** Whether remote sources are fetched. Their text cannot be searched before they are rendered. */
    private readonly fetches: boolean,
  ) {}

  mentioning(roots: RootList, words: readonly string[]): Root[] {
    const local = this.layout.mentioning(words);
    if (!this.fetches) return roots(local.paths).filter(({ source }) => local.covers(source.inputs));
    const remote = this.layout.mentioning(REMOTE_WORDS);
    const isOpaque = ({ source: { inputs, type }, delivered }: Root) =>
      type === 'chart' ||
      (delivered !== undefined && delivered.by.path === undefined) ||
      (type !== 'file' && remote.covers({ ...inputs, files: [] }));
    return roots().filter((root) => local.covers(root.source.inputs) || isOpaque(root));
  }

  ofKind(roots: RootList, kind: string): Held[] {
    return [...held(this.mentioning(roots, wordsFor(kind)), kind)];
  }

  /** Local roots only. Prefixes and variables can change a name, so roots that spell it out are merely tried first. */
  named(roots: readonly Root[], kind: string, namespace: string | undefined, name: string): Resource | undefined {
    const [holdsKind, holdsName] = [this.layout.mentioning(wordsFor(kind)), this.layout.mentioning([name])];
    const candidates = roots.filter(({ source }) => holdsKind.covers(source.inputs));
    let unplaced: Resource | undefined;
    for (const { resource } of held(
      new Set([...candidates.filter(({ source }) => holdsName.covers(source.inputs)), ...candidates]),
      kind,
    )) {
      const { value } = resource.node;
      if (stringAt(value, 'metadata', 'name') !== name) continue;
      const own = stringAt(value, 'metadata', 'namespace');
      if (own === namespace) return resource;
      if (own === undefined || namespace === undefined) unplaced ??= resource;
    }
    return unplaced;
  }
}

function wordsFor(kind: string): string[] {
  const generator = GENERATORS.get(kind);
  return generator ? [kind, generator] : [kind];
}

function* held(roots: Iterable<Root>, kind: string): Generator<Held> {
  for (const root of roots) {
    for (const resource of root.render().resources) {
      if (resource.node.get('kind')?.value === kind) yield { root, resource };
    }
  }
}
