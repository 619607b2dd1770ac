import { SetupError } from '../model/diagnostic.js';
import type { EntryType } from '../model/tree.js';
import type { Repository } from './repository.js';

export function typeOfMode(mode: string): EntryType {
  if (mode === '120000') return 'symlink';
  return mode === '160000' ? 'submodule' : 'file';
}

/** Reads many blobs with one process, by object id. */
export function readBlobs(repository: Repository, ids: Iterable<string>): Map<string, Buffer> {
  const wanted = [...new Set(ids)];
  const blobs = new Map<string, Buffer>();
  if (wanted.length === 0) return blobs;
  const output = repository.bytes(['cat-file', '--batch'], { input: `${wanted.join('\n')}\n` });
  let position = 0;
  for (const id of wanted) {
    const start = output.indexOf('\n', position) + 1;
    const size = Number(output.toString('latin1', position, start).split(' ')[2]);
    if (Number.isNaN(size))
      throw new SetupError(`git lacks the object ${id}. Fetch the commit again, without a filter.`);
    blobs.set(id, output.subarray(start, start + size));
    position = start + size + 1;
  }
  return blobs;
}
