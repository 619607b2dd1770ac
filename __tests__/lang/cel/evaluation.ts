import { createEnvironment, type EnvironmentOptions, toJson } from '../../../src/lang/cel/index.js';

export function compile(text, options: Partial<EnvironmentOptions> = {}, members?) {
  return createEnvironment({ libraries: 'kyverno', variables: ['object', 'params', 'variables'], ...options }).compile(
    text,
    members,
  );
}

export function evaluate(text, object = {}, options: Partial<EnvironmentOptions> = {}) {
  return toJson(compile(text, options).run({ object }));
}

/** What the work throws. */
export function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}
