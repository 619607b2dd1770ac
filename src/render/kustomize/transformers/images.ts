import { type MapNode, type Node, originAt } from '../../../model/node.js';
import { type Origin, related, withVia } from '../../../model/origin.js';
import { editFields, type FieldSpecs, mapItems, mapValues, requireScalar } from '../config/field-spec.js';
import type { Items } from '../item.js';
import { scalarIn, stringNode, textIn } from '../node-fields.js';
import { isPlain, matchesAt, searchFor, type Test } from '../pattern.js';
import { renderError } from '../render-error.js';

const TAG_AND_DIGEST = /^(:[\w.{}-]*)?(@sha256:[\w.{}-]*)?$/;

/** Applies an entry of `images`: to containers at any depth, and then, a second time, to the specs' fields. */
export function setImage(items: Items, entry: MapNode, specs: FieldSpecs): Items {
  const matches = imageTest(entry);
  const written = new Set<Node>();
  const change = (field: Node): Node => {
    const old = requireScalar(field, 'an image');
    if (!matches(old.text)) return old;
    const image = rewritten(old.text, entry);
    if (written.has(old) && image === old.text) return old;
    const node = stringNode(image, originOfImage(entry, old.origin), old);
    written.add(node);
    return node;
  };
  return items.map((item) => {
    if (item.id.kind === 'CustomResourceDefinition') return item;
    return editFields(item.withNode(inMap(item.node, change)), specs, { change });
  });
}

function inMap(map: MapNode, change: (image: Node) => Node): MapNode {
  return mapValues(map, (value, key) => {
    const inner = inNode(value, change);
    if (inner.kind !== 'list' || (key !== 'containers' && key !== 'initContainers')) return inner;
    return mapItems(inner, (container) => {
      if (container.kind !== 'map' && container.value !== null)
        throw renderError(container.origin, `"images" needs each entry of "${key}" to be a map. Correct this one.`);
      const image = container.kind === 'map' && container.get('image');
      return image ? container.with('image', change(image)) : container;
    });
  });
}

function inNode(node: Node, change: (image: Node) => Node): Node {
  if (node.kind === 'scalar') return node;
  return node.kind === 'map' ? inMap(node, change) : mapItems(node, (item) => inNode(item, change));
}

function imageTest(entry: MapNode): Test {
  const name = textIn(entry, 'name');
  if (isPlain(name)) return (image) => matchesAt(name, image, 0) && TAG_AND_DIGEST.test(image.slice(name.length));
  return searchFor(`^${name}${TAG_AND_DIGEST.source.slice(1)}`, name, originAt(entry, 'name'));
}

function rewritten(image: string, entry: MapNode): string {
  // A colon before the first slash belongs to the registry's port.
  const start = Math.max(image.indexOf('/'), 0);
  const at = image.includes('@', start) ? image.indexOf('@', start) : image.length;
  const colon = image.includes(':', start) ? Math.min(image.indexOf(':', start), at) : at;
  let [tag, digest] = [image.slice(colon + 1, at), image.slice(at + 1)];
  const [newTag, newDigest, suffix] = [textIn(entry, 'newTag'), textIn(entry, 'digest'), textIn(entry, 'tagSuffix')];
  if (newTag || newDigest) [tag, digest] = [newTag, newDigest];
  else if (suffix) [tag, digest] = [tag + suffix, ''];
  return `${textIn(entry, 'newName') || image.slice(0, colon)}${tag && `:${tag}`}${digest && `@${digest}`}`;
}

/** The line of the tag if the entry sets one, else of the name. What the entry leaves alone came from `old`. */
function originOfImage(entry: MapNode, old: Origin): Origin {
  const version = scalarIn(entry, 'newTag') ?? scalarIn(entry, 'digest') ?? scalarIn(entry, 'tagSuffix');
  const name = scalarIn(entry, 'newName');
  if (version && name) return withVia(version.origin, related(name.origin, 'The name of the image is set here'));
  const setter = version ?? name;
  return setter ? withVia(setter.origin, related(old, 'The rest of the image is set here')) : old;
}
