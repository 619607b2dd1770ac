import { type MapNode, ScalarNode } from '../../../model/node.js';
import { fileNameOf } from '../../../model/repo-path.js';
import { decode } from '../config/decode.js';
import { editField, type FieldEdit, requireScalar } from '../config/field-spec.js';
import { VALUE_TARGETS } from '../config/shapes.js';
import type { Item, Items } from '../item.js';
import type { Layer } from '../layer.js';
import { mapIn, mapsIn, scalarIn, stringNode, textIn } from '../node-fields.js';
import { renderError } from '../render-error.js';
import { Selector } from '../selector.js';
import { namespaceSetter } from './namespace.js';

/** ValueAddTransformer: writes a value, by default the folder's name, into fields or into the paths that they hold. */
export function addValue(items: Items, config: MapNode, layer: Layer): Items {
  const value = scalarIn(config, 'value') ?? new ScalarNode(fileNameOf(layer.folder.dir), config.origin);
  const path = scalarIn(config, 'targetFilePath');
  const file = path && layer.readDocument(path);
  const targets = mapsIn(file ? decode(file, VALUE_TARGETS, 'strict') : config, 'targets');
  if (targets.length === 0 && !layer.gathered.isPartial)
    throw renderError(config.origin, 'A ValueAddTransformer needs "targets" or a "targetFilePath" that lists some.');
  return targets.reduce((current, target) => {
    const selector = mapIn(target, 'selector');
    const chosen = selector && new Selector(selector);
    const write = writerFor(target, value);
    return current.map((item) => (chosen?.selects(item) === false ? item : write(item)));
  }, items);
}

function writerFor(target: MapNode, value: ScalarNode): (item: Item) => Item {
  const path = textIn(target, 'fieldPath');
  const position = Number(target.get('filePathPosition')?.value ?? 0);
  if (position < 0) throw renderError(target.origin, '"filePathPosition" must not be negative.');
  if (path === 'metadata/namespace') return namespaceSetter(value, []);
  const edit: FieldEdit = {
    create: { kind: 'scalar', origin: value.origin },
    change(field) {
      const old = requireScalar(field, 'a value');
      return stringNode(position > 0 ? withPart(old.text, position - 1, value.text) : value.text, value.origin, old);
    },
  };
  const spec = { path, create: true, origin: target.origin };
  return (item) => item.withNode(editField(item.node, spec, edit));
}

function withPart(path: string, index: number, part: string): string {
  const parts = path.split('/').filter(Boolean).toSpliced(index, 0, part);
  return `${path.startsWith('/') ? '/' : ''}${parts.join('/')}`;
}
