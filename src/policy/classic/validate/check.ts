import type { Finding } from '../finding.js';
import type { Bindings } from '../variables/bindings.js';
import type { Element } from '../variables/foreach.js';

/** The body of a validate rule or of a `foreach` entry. Patterns apply to `element`, or without one to the resource. */
export type Check = (bindings: Bindings, element?: Element) => readonly Finding[];

/** The rule's `validate.message`, with its variables replaced. */
export type Message = (bindings: Bindings) => string;
