import { type MapNode, originAt } from '../../model/node.js';
import type { Id } from './identity.js';
import type { Item } from './item.js';
import { parseLabelSelector } from './label-selector.js';
import { asStrings, mapIn, scalarIn, textIn } from './node-fields.js';
import { matchingWhole, type Test } from './pattern.js';

const ID_FIELDS = ['group', 'version', 'kind', 'name', 'namespace'] as const;
const MAP_FIELDS = { labelSelector: 'labels', annotationSelector: 'annotations' };

/** The `target` of a patch, or a `select` or `reject` of a replacement. */
export class Selector {
  readonly namesId: boolean;
  private readonly tests: Record<(typeof ID_FIELDS)[number], Test>;
  private readonly mapTests: ((item: Item) => boolean)[];

  constructor(selector: MapNode) {
    const test = (key: string) => matchingWhole(textIn(selector, key), originAt(selector, key));
    this.tests = {
      group: test('group'),
      version: test('version'),
      kind: test('kind'),
      name: test('name'),
      namespace: test('namespace'),
    };
    this.namesId = ID_FIELDS.some((key) => textIn(selector, key));
    this.mapTests = Object.entries(MAP_FIELDS).flatMap(([key, mapName]) => {
      const text = scalarIn(selector, key);
      if (!text) return [];
      const holds = parseLabelSelector(text);
      return ({ node }: Item) => {
        const map = mapIn(node.get('metadata'), mapName);
        return holds(map ? asStrings(map).value : {});
      };
    });
  }

  get namesLabels(): boolean {
    return this.mapTests.length > 0;
  }

  /** As a patch selects: the name and the namespace may each be the first or the current one. */
  selects(item: Item): boolean {
    const { id, originalId } = item;
    const { name, namespace } = this.tests;
    return (
      this.matchesKind(id) &&
      (name(id.name) || name(originalId.name)) &&
      (namespace(id.scope) || namespace(originalId.scope)) &&
      this.matchesLabels(item)
    );
  }

  /** As a replacement selects: any one of the identities that the item has had. */
  matchesAnyId(item: Item): boolean {
    return item.wasEver((id) => this.matchesKind(id) && this.tests.name(id.name) && this.tests.namespace(id.namespace));
  }

  matchesLabels(item: Item): boolean {
    return this.mapTests.every((holds) => holds(item));
  }

  private matchesKind({ group, version, kind }: Id): boolean {
    return this.tests.kind(kind) && this.tests.group(group) && this.tests.version(version);
  }
}
