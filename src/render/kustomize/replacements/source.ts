import { childOf, type MapNode, type Node, originAt, ScalarNode } from '../../../model/node.js';
import { describeId, gvkIn, type Id, isSelected } from '../identity.js';
import type { Item, Items } from '../item.js';
import { isNull, scalarIn, textIn } from '../node-fields.js';
import { renderError } from '../render-error.js';
import { lookUp, parseFieldPath } from './field-path.js';

/** The value that a replacement copies; undefined when something that was not rendered may have set it. */
export function valueOfSource(item: Item, source: MapNode, isPartial: boolean): Node | undefined {
  const path = scalarIn(source, 'fieldPath') ?? new ScalarNode('metadata.name', source.origin);
  const value = lookUp(item.node, parseFieldPath(path));
  if (!value || isEmpty(value)) {
    if (isPartial) return undefined;
    const message = `${describeId(item.id)} has no ${path.text} for this replacement to copy. Set that field, or correct "fieldPath".`;
    throw renderError(path.origin, message, [item.definition('The source is defined here')]);
  }
  const options = source.get('options');
  const delimiter = textIn(options, 'delimiter');
  if (!options || !delimiter) return value;
  if (value.kind !== 'scalar')
    throw renderError(
      options.origin,
      `${path.text} is a ${value.kind}, which a delimiter cannot split. Remove the delimiter.`,
    );
  const index = Number(childOf(options, 'index')?.value ?? 0);
  const part = value.text.split(delimiter, Math.max(index + 1, 0))[index];
  if (part === undefined)
    throw renderError(
      originAt(options, 'index'),
      `${path.text} has no part ${index} when split at "${delimiter}". Parts count from 0.`,
    );
  return new ScalarNode(part, value.origin, 'str', part, value.style);
}

function isEmpty(node: Node): boolean {
  return node.kind === 'scalar' ? isNull(node) : (node.kind === 'map' ? node.entries.size : node.items.length) === 0;
}

/** Undefined when it may be in something that was not rendered. */
export function sourceItem(items: Items, source: MapNode, isPartial: boolean): Item | undefined {
  const gvk = gvkIn(source);
  const [name, namespace] = [textIn(source, 'name'), textIn(source, 'namespace')];
  const isSource = (id: Id) =>
    (!name || id.name === name) && (!namespace || (id.namespace || 'default') === namespace) && isSelected(id, gvk);
  const matches = items.filter((item) => item.wasEver(isSource));
  if (matches.length === 1 || (matches.length === 0 && isPartial)) return matches[0];
  const wanted = `${gvk.kind || 'resource'}${name && ` named ${name}`}${namespace && ` in ${namespace}`}`;
  if (matches.length === 0)
    throw renderError(
      source.origin,
      `There is no ${wanted} for this replacement to copy from. Correct the source; its name is not a pattern.`,
    );
  const candidates = matches.slice(0, 10).map((item) => item.definition(`It fits ${describeId(item.id)}`));
  throw renderError(
    source.origin,
    `There is more than one ${wanted} for this replacement to copy from. Add a kind, name or namespace.`,
    candidates,
  );
}
