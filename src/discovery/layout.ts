import { InputError } from '../model/diagnostic.js';
import { ancestryOf, fileNameOf, folderOf, isManifestPath } from '../model/repo-path.js';
import type { SourceFile } from '../model/source-file.js';
import type { RenderContext } from '../render/context.js';
import { inputsOf, isKustomizationFileName } from '../render/kustomize/index.js';
import { mayHoldManifests } from '../render/plain/manifests.js';
import { type KustomizationInputs, type Reach, ReadGraph } from './read-graph.js';
import type { Root } from './root.js';
import { chartRoot, fileRoot, kustomizationRoot } from './standalone-roots.js';

/** Another side's layout, and the paths in which this side differs from it. */
export interface Sibling {
  readonly layout: Layout;
  readonly changed: ReadonlySet<string>;
}

/** What one side's files are to each other. No manifest is parsed to find that out. */
export class Layout {
  readonly graph: ReadGraph;
  /** What nothing else in the files includes, sorted by path. Flux or Argo CD may still deploy some of them. */
  readonly standalone: readonly Root[];
  readonly kustomizations: readonly string[];
  private readonly searchable: string[] = [];
  private readonly mentions = new Map<string, Reach>();
  private readonly kustomizationRoots = new Map<string, Root>();

  constructor(
    readonly context: RenderContext,
    files: readonly string[],
    sibling?: Sibling,
  ) {
    const { tree } = context;
    const charts = new Set(files.filter((path) => fileNameOf(path) === 'Chart.yaml').map(folderOf));
    const kustomizations = new Set<string>();
    const others: string[] = [];
    for (const path of files) {
      const isKustomization = isKustomizationFileName(fileNameOf(path));
      if (!isKustomization && !isManifestPath(path)) continue;
      this.searchable.push(path);
      if (charts.size > 0 && isChartPart(path, charts)) continue;
      if (!isKustomization) others.push(path);
      else if (tree.entry(path).type !== 'missing') kustomizations.add(folderOf(path));
    }
    this.kustomizations = [...kustomizations];
    const kept = sibling ? keptInputs(sibling) : () => undefined;
    this.graph = new ReadGraph(tree, this.kustomizations, (folder) => kept(folder) ?? inputsOf(context, folder));
    const isNearKustomization = (path: string) => [...ancestryOf(path)].some((above) => kustomizations.has(above));
    this.standalone = [
      ...this.outermostKustomizations().map((folder) => this.kustomizationAt(folder)),
      ...this.outermostCharts(charts),
      ...others
        .filter((path) => !this.graph.isRead(path) && this.isOwnManifest(path))
        .map((path) => fileRoot(tree, path, isNearKustomization(path))),
    ].sort(byPath);
  }

  /** The same object each time, so that it is rendered once. */
  kustomizationAt(folder: string): Root {
    const root = this.kustomizationRoots.get(folder) ?? kustomizationRoot(this.context, folder);
    this.kustomizationRoots.set(folder, root);
    return root;
  }

  isBuildable(folder: string): boolean {
    const inputs = this.graph.inputsOf(folder);
    return inputs !== undefined && !inputs.isComponent;
  }

  /** Finds what reads a file whose text holds one of the words, which tells what is worth rendering. */
  mentioning(words: readonly string[]): Reach {
    const key = words.join('\n');
    let reach = this.mentions.get(key);
    if (!reach) {
      const holdsWord = ({ text }: SourceFile) => words.some((word) => text.includes(word));
      reach = this.graph.reachOf(this.searchable.filter((path) => this.fileIs(path, holdsWord)));
      this.mentions.set(key, reach);
    }
    return reach;
  }

  /** A cycle has no outermost member, so its first stands in, and fails to render. */
  private outermostKustomizations(): string[] {
    const outermost = this.kustomizations.filter((folder) => !this.graph.isRead(folder));
    const reached = this.graph.below(outermost);
    for (const folder of this.kustomizations) {
      if (reached.has(folder)) continue;
      if (!this.graph.below(this.graph.inputsOf(folder)?.kustomizations ?? []).has(folder) || !this.isBuildable(folder))
        continue;
      outermost.push(folder);
      for (const member of this.graph.below([folder])) reached.add(member);
    }
    return outermost.filter((folder) => this.isBuildable(folder));
  }

  private outermostCharts(folders: ReadonlySet<string>): Root[] {
    const charts = [...folders]
      .filter((folder) => !this.graph.isRead(folder) && (folder === '.' || !isChartPart(folder, folders)))
      .map((folder) => chartRoot(this.context, folder));
    const dependencies = new Set(
      charts.flatMap(({ path, source }) => source.inputs.folders.filter((folder) => folder !== path)),
    );
    return charts.filter(({ path }) => !dependencies.has(path));
  }

  /** A symlink to another manifest is that manifest, which is checked where it lies. */
  private isOwnManifest(path: string): boolean {
    const entry = this.context.tree.entry(path);
    if (entry.type === 'outside') return true;
    return (entry.path === path || !isManifestPath(entry.path)) && this.fileIs(path, mayHoldManifests);
  }

  /** A file that cannot be read passes every test, so that rendering it says why. */
  private fileIs(path: string, test: (file: SourceFile) => boolean): boolean {
    try {
      const file = this.context.tree.read(path);
      return file !== undefined && test(file);
    } catch (error) {
      if (error instanceof InputError) return true;
      throw error;
    }
  }
}

export function byPath(a: Root, b: Root): number {
  if (a.path !== b.path) return a.path < b.path ? -1 : 1;
  return a.key < b.key ? -1 : Number(a.key > b.key);
}

/** Helm reads these; any other manifest that lies in a chart's folder is not deployed by the chart. */
function isChartPart(path: string, charts: ReadonlySet<string>): boolean {
  return [...ancestryOf(path)].some(
    (above) =>
      above !== '.' &&
      charts.has(folderOf(above)) &&
      /^(?:templates|charts|crds|ci|tests|files|values.*|Chart\..*)$/.test(fileNameOf(above)),
  );
}

/** A kustomization that reads no changed path has the same inputs on both sides. */
function keptInputs({ layout, changed }: Sibling): (folder: string) => KustomizationInputs | undefined {
  const touched = new Set([...changed].flatMap((path) => [...ancestryOf(path)]));
  const { tree } = layout.context;
  const isTouched = (path: string) => touched.has(path) || tree.entry(path).path !== path;
  return (folder) => {
    const inputs = layout.graph.inputsOf(folder);
    if (!inputs || touched.has(folder)) return undefined;
    return inputs.files.some(isTouched) || inputs.kustomizations.some(isTouched) ? undefined : inputs;
  };
}
