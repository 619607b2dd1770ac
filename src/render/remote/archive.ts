import { gunzipSync } from 'node:zlib';
import type { MemoryFile } from '../../model/memory-tree.js';
import { joinPath, leavesTree } from '../../model/repo-path.js';
import { FetchError } from './fetch-error.js';
import { tooLarge } from './https.js';

const BLOCK = 512;

/** Reads a .tar.gz in memory. Entries whose paths leave the archive are dropped; nothing touches the disk. */
export function unpack(archive: Buffer, maxBytes: number): Map<string, MemoryFile> {
  const tar = inflate(archive, maxBytes);
  const files = new Map<string, MemoryFile>();
  let extended = new Map<string, string>();
  for (let at = 0; at + BLOCK <= tar.length && tar[at] !== 0; ) {
    const text = (start: number, length: number) => untilNul(tar.subarray(at + start, at + start + length));
    const size = Number.parseInt(text(124, 12), 8);
    if (!(size >= 0) || at + BLOCK + size > tar.length) throw damaged();
    const body = tar.subarray(at + BLOCK, at + BLOCK + size);
    const type = text(156, 1);
    if (type === 'x') extended = paxRecords(body);
    else if (type === 'L' || type === 'K') extended.set(type === 'L' ? 'path' : 'linkpath', untilNul(body));
    else {
      const prefix = text(257, 6) === 'ustar' ? text(345, 155) : '';
      const path = joinPath('.', extended.get('path') ?? (prefix ? `${prefix}/${text(0, 100)}` : text(0, 100)));
      if (path !== '.' && !leavesTree(path)) {
        if (type === '0' || type === '') files.set(path, body);
        if (type === '2') files.set(path, { symlink: extended.get('linkpath') ?? text(157, 100) });
      }
      extended = new Map();
    }
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}

function inflate(archive: Buffer, maxBytes: number): Buffer {
  try {
    return gunzipSync(archive, { maxOutputLength: Math.max(1, maxBytes) });
  } catch (error) {
    throw error instanceof RangeError ? tooLarge(maxBytes) : damaged();
  }
}

function damaged(): FetchError {
  return new FetchError('an archive is not a valid .tar.gz file. Package it again.');
}

function untilNul(bytes: Buffer): string {
  const end = bytes.indexOf(0);
  return bytes.toString('utf8', 0, end < 0 ? bytes.length : end);
}

function paxRecords(body: Buffer): Map<string, string> {
  const records = body.toString('utf8').matchAll(/^\d+ (path|linkpath)=(.*)$/gm);
  return new Map([...records].map(([, key = '', value = '']) => [key, value]));
}
