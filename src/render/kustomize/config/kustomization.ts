import { type MapNode, type Node, originAt } from '../../../model/node.js';
import type { Location } from '../../../model/origin.js';
import { joinPath } from '../../../model/repo-path.js';
import type { Tree } from '../../../model/tree.js';
import { readYaml } from '../../../yaml/read.js';
import { textIn } from '../node-fields.js';
import { renderError } from '../render-error.js';
import { decode } from './decode.js';
import { KUSTOMIZATION } from './shapes.js';

const FILE_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

const API_VERSIONS = new Map([
  ['Kustomization', 'kustomize.config.k8s.io/v1beta1'],
  ['Component', 'kustomize.config.k8s.io/v1alpha1'],
]);

const decoded = new WeakMap<Node, MapNode>();

export function isKustomizationFileName(name: string): boolean {
  return FILE_NAMES.includes(name);
}

/** Every path at which the folder's kustomization could be. */
export function kustomizationPaths(dir: string): string[] {
  return FILE_NAMES.map((name) => joinPath(dir, name));
}

export function kustomizationFileIn(tree: Tree, dir: string): string | undefined {
  return kustomizationPaths(dir).find((path) => tree.entry(path).type === 'file');
}

export function isComponent(kustomization: MapNode): boolean {
  return textIn(kustomization, 'kind') === 'Component';
}

/** `listedAt` is the entry that names the folder, if one does. */
export function loadKustomization(tree: Tree, dir: string, listedAt?: Location): MapNode {
  const [file, rival] = kustomizationPaths(dir).flatMap((path) => tree.read(path) ?? []);
  if (!file) {
    const message = `The folder ${tree.label(dir)} has no kustomization.yaml. Add one, or list the files in it instead.`;
    throw renderError(listedAt ?? { file: tree.label(dir), line: 1 }, message);
  }
  if (rival)
    throw renderError({ file: rival.name, line: 1 }, `This folder also has ${file.name}. Keep only one of them.`);
  const [document] = readYaml(file, 'kubectl').documents;
  if (!document) throw emptyKustomization({ file: file.name, line: 1 });
  return checkKustomization(document);
}

/** Checks the fields of a kustomization, once for discovery and rendering. */
export function decodeKustomization(document: Node): MapNode {
  const kustomization = decoded.get(document) ?? decode(document, KUSTOMIZATION, 'strict');
  decoded.set(document, kustomization);
  return kustomization;
}

export function checkKustomization(document: Node): MapNode {
  const kustomization = decodeKustomization(document);
  const kind = textIn(kustomization, 'kind') || 'Kustomization';
  const expected = API_VERSIONS.get(kind);
  if (!expected) throw renderError(originAt(kustomization, 'kind'), '"kind" must be Kustomization or Component.');
  if ((textIn(kustomization, 'apiVersion') || expected) !== expected)
    throw renderError(originAt(kustomization, 'apiVersion'), `The apiVersion of a ${kind} must be ${expected}.`);
  if (![...kustomization.entries].some(saysSomething)) throw emptyKustomization(document.origin);
  return kustomization;
}

function saysSomething([key, node]: [string, Node]): boolean {
  if (key === 'apiVersion' || key === 'kind') return false;
  if (node.kind === 'list') return node.items.length > 0 || key !== 'bases';
  return node.kind === 'map' || node.value !== '';
}

function emptyKustomization(at: Location): Error {
  return renderError(at, 'This kustomization is empty. List its resources, or write `resources: []`.');
}
