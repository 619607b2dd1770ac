import { LIMITS } from '../../../model/limits.js';
import { childOf, type Node, type ScalarNode } from '../../../model/node.js';
import { splitPath } from '../config/field-spec.js';
import { renderError } from '../render-error.js';

/** Splits `spec.containers.[name=web].image`. Dots inside brackets do not split, and `[a.b]` is the key `a.b`. */
export function parseFieldPath({ text, origin }: ScalarNode): string[] {
  const steps: string[] = [];
  let open: string[] = [];
  const close = () => {
    const joined = open.join('.');
    steps.push(joined.includes('=') ? joined : joined.slice(1, joined.endsWith(']') ? -1 : undefined));
    open = [];
  };
  for (const part of splitPath(text, '.')) {
    if (open.length === 0 && (!part.startsWith('[') || part.endsWith(']'))) steps.push(part);
    else if (open.push(part) > 1 && part.endsWith(']')) close();
  }
  if (open.length > 0) close();
  if (steps.length > LIMITS.nesting)
    throw renderError(origin, `A field path may have at most ${LIMITS.nesting} steps.`);
  return steps;
}

export function isIndex(step: string): boolean {
  return /^\+?\d+$/.test(step);
}

export function isFilter(step: string): boolean {
  return step.startsWith('[') && step.endsWith(']');
}

/** Splits `[key=value]`; the key is empty for a list of scalars. */
export function filterOf(step: string): { key: string; value: string } | undefined {
  const equals = isFilter(step) ? step.indexOf('=') : -1;
  return equals < 0 ? undefined : { key: step.slice(1, equals), value: step.slice(equals + 1, -1) };
}

/** Finds one field. A filter takes the first item with exactly its value, and `-` the last item. */
export function lookUp(root: Node, steps: readonly string[]): Node | undefined {
  let node: Node | undefined = root;
  for (const step of steps.map((text) => text.trim()).filter(Boolean)) {
    const items: readonly Node[] = node?.kind === 'list' ? node.items : [];
    const filter = filterOf(step);
    if (isIndex(step) || step === '-') node = items.at(step === '-' ? -1 : Number(step));
    else if (!filter) node = childOf(node, step);
    else {
      node = items.find((item) => {
        const field = filter.key ? childOf(item, filter.key) : item;
        return field?.kind === 'scalar' && field.text === filter.value;
      });
    }
  }
  return node;
}
