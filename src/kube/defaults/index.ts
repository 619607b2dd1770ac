import type { JsonObject } from '../../model/json.js';
import { builtInShapeOf } from '../schema/built-in-shapes.js';
import { CONTAINER_DEFAULTS } from './containers.js';
import { CONTROLLER_DEFAULTS } from './controllers.js';
import { Decoder } from './decoder.js';
import { NETWORKING_DEFAULTS } from './networking.js';
import { OTHER_DEFAULTS } from './other-kinds.js';
import { POD_DEFAULTS } from './pods.js';
import { VOLUME_DEFAULTS } from './volumes.js';

export { withCrdDefaults } from './custom-resources.js';

const decoder = new Decoder({
  ...CONTAINER_DEFAULTS,
  ...VOLUME_DEFAULTS,
  ...POD_DEFAULTS,
  ...CONTROLLER_DEFAULTS,
  ...NETWORKING_DEFAULTS,
  ...OTHER_DEFAULTS,
});

/**
 * One of Kubernetes' own objects as an admission webhook receives it; any other is returned as it is. On an UPDATE,
 * `old` is the defaulted old object, whose defaults stay as they do when a manifest is applied over it.
 */
export function withApiDefaults(object: JsonObject, old?: JsonObject): JsonObject {
  const shape = builtInShapeOf(object);
  // A CRD holds a large schema of its own, which no default touches.
  return shape && object.kind !== 'CustomResourceDefinition' ? decoder.object(object, shape, old) : object;
}
