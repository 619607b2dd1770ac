import type { Diagnostic } from '../model/diagnostic.js';
import type { Node } from '../model/node.js';
import type { Origin } from '../model/origin.js';
import type { Rendered } from '../model/resource.js';
import type { Tree } from '../model/tree.js';

/** One side of the comparison. Renderers keep their caches by this object. */
export interface RenderContext {
  readonly tree: Tree;
  readonly outside: Outside;
  /** kustomize's `--load-restrictor`: whether a kustomization may read files outside its own folder. */
  readonly loadRestrictor: 'root-only' | 'none';
}

/** What takes another program or the network. What cannot be had is a diagnostic, never an exception. */
export interface Outside {
  /** Fetches a remote entry of a kustomization (a git URL or a file's URL), written at `at`. */
  fetchBase(url: string, at: Origin): { readonly tree: Tree; readonly path: string } | Diagnostic;
  /** Runs `helm template`. Resources carry the origins of their templates and values, and an empty chain. */
  renderChart(request: ChartRequest): Rendered;
}

export type ChartSource =
  | { readonly tree: Tree; readonly path: string }
  | { readonly repository: string; readonly name: string; readonly version?: string };

export interface ChartRequest {
  readonly chart: ChartSource;
  /** The line that asks for the chart. */
  readonly at: Origin;
  readonly releaseName?: string;
  readonly nameTemplate?: string;
  readonly namespace?: string;
  /** Laid over the chart's own values in order, as `--values` files are. */
  readonly values: readonly Node[];
  readonly includeCrds: boolean;
  readonly skipTests: boolean;
  readonly skipHooks: boolean;
  readonly apiVersions?: readonly string[];
  readonly kubeVersion?: string;
}

/** What a renderer reads directly, there or not, so that discovery can tell what a change reaches. */
export interface Inputs {
  /** Files, by the path as written; discovery resolves symlinks. */
  readonly files: readonly string[];
  /** Folders of which any file may be read, such as a chart. */
  readonly folders: readonly string[];
  /** Folders that are built as kustomizations, and so have inputs of their own. */
  readonly kustomizations: readonly string[];
}
