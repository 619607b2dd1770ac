import { type Node, nodeAt } from '../../../model/node.js';
import { type Anchor, parseAnchor } from '../../classic/pattern/anchor.js';
import { forEachText } from './parts.js';
import type { PolicyLint } from './policy-lint.js';

export function forEachAnchor(pattern: Node, visit: (anchor: Anchor, key: string, value: Node) => void): void {
  forEachText(pattern, /\(/, (key, value, _, isKey) => {
    const { anchor } = parseAnchor(key);
    if (isKey && anchor !== 'none') visit(anchor, key, value);
  });
}

export function checkLabelsAreText(pattern: Node | undefined, lint: PolicyLint): void {
  // Kyverno looks at whichever of `metadata` and `spec` it meets first, so with both it refuses the policy at random.
  for (const metadata of [nodeAt(pattern, 'metadata'), nodeAt(pattern, 'spec', 'template', 'metadata')]) {
    for (const map of [nodeAt(metadata, 'labels'), nodeAt(metadata, 'annotations')]) {
      for (const [key, node] of map?.kind === 'map' ? map.entries : []) {
        if (typeof node.value !== 'string')
          lint.error(node, `Labels and annotations are text. Put the value of "${key}" in quotes.`);
      }
    }
  }
}
