import { type JsonObject, stringAt } from '../../model/json.js';
import { type Member, type Members, Shape, type ShapeType } from './shape.js';
import table from './tables/schema.json' with { type: 'json' };

// A definition in the table maps fields to types. A type is one of LEAVES, a definition's name, `[item`, `{value` for a
// map, or `=A|B` for a choice. A `!` before it marks a required field, and a `~` one that is kept while empty.
type Definition = Readonly<Record<string, string>>;

const DEFINITIONS: Readonly<Record<string, Definition>> = table.definitions;
const LEAVES: readonly ShapeType[] = [
  'any',
  'string',
  'boolean',
  'number',
  'integer',
  'int32',
  'int-or-string',
  'quantity',
  'base64',
];

const shapes = new Map<string, Shape>();

/** Undefined unless Kubernetes itself serves the object's kind at its version. */
export function builtInShapeOf({ apiVersion, kind }: JsonObject): Shape | undefined {
  if (typeof apiVersion !== 'string' || typeof kind !== 'string') return undefined;
  const name = stringAt(table.kinds, apiVersion, kind);
  return name === undefined ? undefined : shapeOf(name);
}

export function metadataShape(): Shape {
  return shapeOf('meta.v1.ObjectMeta');
}

function shapeOf(type: string): Shape {
  let shape = shapes.get(type);
  if (!shape) {
    shape = parseType(type);
    shapes.set(type, shape);
  }
  return shape;
}

function parseType(type: string): Shape {
  if (type.startsWith('[')) return new Shape('array', { element: shapeOf(type.slice(1)) });
  if (type.startsWith('{')) return new Shape('object', { element: shapeOf(type.slice(1)) });
  // Empty text stands for the field's default.
  if (type.startsWith('=')) return new Shape('string', { choices: [...type.slice(1).split('|'), ''] });
  const leaf = LEAVES.find((name) => name === type);
  if (leaf) return new Shape(leaf);
  return new Shape('object', { name: type, readMembers: () => parseMembers(DEFINITIONS[type] ?? {}) });
}

function parseMembers(definition: Definition): Members {
  const byName = new Map<string, Member>();
  const required: string[] = [];
  for (const [name, type] of Object.entries(definition)) {
    const isMarked = type.startsWith('!') || type.startsWith('~');
    byName.set(name, { shape: shapeOf(isMarked ? type.slice(1) : type), omitsEmpty: !isMarked });
    if (type.startsWith('!')) required.push(name);
  }
  return { byName, required };
}
