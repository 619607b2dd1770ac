import { PatchError } from '../../kube/patch/patch-error.js';
import { InputError } from '../../model/diagnostic.js';
import type { Location, RelatedLocation } from '../../model/origin.js';

export function renderError(at: Location, message: string, related?: readonly RelatedLocation[]): InputError {
  return new InputError('render-failed', at, message, related);
}

/** Runs an edit, and turns its `PatchError` into a diagnostic whose message `explain` completes. */
export function explainingPatchErrors<T>(edit: () => T, explain: (reason: string) => string): T {
  try {
    return edit();
  } catch (error) {
    if (!(error instanceof PatchError)) throw error;
    throw new InputError(error.exceedsLimit ? 'limit-exceeded' : 'render-failed', error.origin, explain(error.message));
  }
}
