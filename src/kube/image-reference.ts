/** The parts of an image reference, as written. */
export interface ImageReference {
  readonly registry?: string;
  readonly path: string;
  readonly tag?: string;
  readonly digest?: string;
}

/** An image as classic policies see it in the `images` variable. Parts that are not set are empty. */
export interface ImageInfo {
  readonly registry: string;
  readonly name: string;
  readonly path: string;
  readonly tag: string;
  readonly digest: string;
  readonly reference: string;
  readonly referenceWithTag: string;
}

/** An image as Kyverno's CEL library sees it. Parts that are not set are empty. */
export interface PullableImage {
  readonly registry: string;
  readonly repository: string;
  readonly tag: string;
  readonly digest: string;
  /** The digest if there is one, and else the tag. */
  readonly identifier: string;
}

const HOST = /^(?:[a-z\d]+(?:-+[a-z\d]+)*(?:\.[a-z\d]+(?:-+[a-z\d]+)*)*|\[[a-f\d:]+\])(?::\d+)?$/i;
const PATH = /^[a-z\d]+(?:(?:[._/]|__|-+)[a-z\d]+)*$/;
const TAG = /^\w[\w.-]{0,127}$/;
const DIGEST = /^(?:sha256:[a-f\d]{64}|sha384:[a-f\d]{96}|sha512:[a-f\d]{128})$/;
const MAX_PATH_LENGTH = 255;

/** Splits a reference without judging its parts. */
function splitImageReference(text: string): ImageReference {
  const at = text.indexOf('@');
  const tagged = at < 0 ? text : text.slice(0, at);
  const colon = tagged.lastIndexOf(':');
  const hasTag = colon > tagged.lastIndexOf('/');
  const name = hasTag ? tagged.slice(0, colon) : tagged;
  const first = name.slice(0, Math.max(name.indexOf('/'), 0));
  const hasRegistry = first === 'localhost' || /[.:A-Z]/.test(first);
  return {
    registry: hasRegistry ? first : undefined,
    path: hasRegistry ? name.slice(first.length + 1) : name,
    tag: hasTag ? tagged.slice(colon + 1) : undefined,
    digest: at < 0 ? undefined : text.slice(at + 1),
  };
}

/** Undefined unless the text follows the grammar of the OCI distribution project. */
export function parseImageReference(text: string): ImageReference | undefined {
  const parts = splitImageReference(text);
  const { registry, path, tag, digest } = parts;
  const valid =
    path.length <= MAX_PATH_LENGTH &&
    PATH.test(path) &&
    (registry === undefined || HOST.test(registry)) &&
    (tag === undefined || TAG.test(tag)) &&
    (digest === undefined || DIGEST.test(digest));
  return valid ? parts : undefined;
}

/** Fills in `docker.io` and `latest`, but not `library/`. Undefined when the reference is malformed. */
export function imageInfoOf(text: string): ImageInfo | undefined {
  const parts = parseImageReference(text);
  if (!parts) return undefined;
  const { registry = 'docker.io', path, digest = '', tag = digest ? '' : 'latest' } = parts;
  const referenceWithTag = `${registry}/${path}:${tag}`;
  const reference = digest ? `${registry}/${path}@${digest}` : referenceWithTag;
  return { registry, name: path.slice(path.lastIndexOf('/') + 1), path, tag, digest, reference, referenceWithTag };
}

/** Fills in `index.docker.io`, `library/` and `latest`, by the looser grammar of go-containerregistry. */
export function pullableImageOf(text: string): PullableImage | undefined {
  const { registry: written = '', path, tag = '', digest } = splitImageReference(text);
  const isHost = /[.:]/.test(written);
  const name = isHost || written === '' ? path : `${written}/${path}`;
  const valid =
    /^[a-z\d_./-]{2,255}$/.test(name) &&
    /^[\w.-]{0,128}$/.test(tag) &&
    /^[\w.:[\]-]*$/.test(written) &&
    (digest === undefined || /^sha256:[a-f\d]{64}$/.test(digest));
  if (!valid) return undefined;
  const registry = isHost && written !== 'docker.io' ? written : 'index.docker.io';
  const repository = registry === 'index.docker.io' && !name.includes('/') ? `library/${name}` : name;
  const identifier = digest ?? (tag || 'latest');
  return { registry, repository, tag: digest ? '' : identifier, digest: digest ?? '', identifier };
}
