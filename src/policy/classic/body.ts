import type { Exception } from './exceptions.js';
import type { Finding } from './finding.js';
import type { Bindings } from './variables/bindings.js';

/** What a rule does once it applies. It may throw a `Fault`. `exceptions` match, but lift only Pod Security controls. */
export type Body = (bindings: Bindings, exceptions: readonly Exception[]) => readonly Finding[];
