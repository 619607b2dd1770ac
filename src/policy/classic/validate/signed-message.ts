import { verify } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { InputError } from '../../../model/diagnostic.js';
import { isObject, type JsonObject, stringAt } from '../../../model/json.js';
import { parseYaml } from '../../../yaml/read.js';

/** Far above the 256 KiB that annotations may hold, but a bound on what a crafted one unpacks to. */
const MAX_UNPACKED = 8 * 1024 * 1024;
const TAR_BLOCK = 512;

/** What `kubectl sigstore sign` leaves in a resource's annotations. */
export class SignedMessage {
  private constructor(
    private readonly bytes: Buffer,
    private readonly signatures: readonly Buffer[],
  ) {}

  static in(annotations: JsonObject, domain: string): SignedMessage | undefined {
    const decoded = (key: string) => Buffer.from(stringAt(annotations, key) ?? '', 'base64');
    const bytes = unpack(decoded(`${domain}/message`));
    const keys = Object.keys(annotations).filter((key) => key.startsWith(`${domain}/signature`));
    return bytes && new SignedMessage(bytes, keys.map(decoded));
  }

  isSignedBy(publicKey: string): boolean {
    try {
      return this.signatures.some((signature) => verify('sha256', this.bytes, publicKey, signature));
    } catch {
      return false;
    }
  }

  /** The message is YAML, or a compressed archive of YAML files. */
  manifests(): JsonObject[] {
    const archive = unpack(this.bytes);
    return (archive ? filesIn(archive) : [this.bytes]).flatMap(objectsIn);
  }
}

function unpack(bytes: Buffer): Buffer | undefined {
  try {
    return bytes.length === 0 ? undefined : gunzipSync(bytes, { maxOutputLength: MAX_UNPACKED });
  } catch {
    return undefined;
  }
}

function filesIn(archive: Buffer): Buffer[] {
  const files: Buffer[] = [];
  for (let at = 0; at + TAR_BLOCK <= archive.length; ) {
    const size = Number.parseInt(archive.toString('latin1', at + 124, at + 136), 8);
    if (!(size >= 0)) break;
    files.push(archive.subarray(at + TAR_BLOCK, at + TAR_BLOCK + size));
    at += TAR_BLOCK * (1 + Math.ceil(size / TAR_BLOCK));
  }
  return files;
}

function objectsIn(file: Buffer): JsonObject[] {
  try {
    return parseYaml(file.toString('utf8'), { file: '', line: 1 }, 'kubectl')
      .documents.map(({ value }) => value)
      .filter(isObject);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
