import { createHash } from 'node:crypto';
import type { Readable } from 'node:stream';
import { type ZipItem, zipOf } from '../../platform/zip';
import { FILES, FORMAT, FORMAT_VERSION, MANIFEST, type Manifest, tableEntry } from './backup-format';
import { type Dump, withDump } from './dump';
import type { Storage } from './tables';

/** Hands a backup of the whole server to `deliver`, as a stream. The server may go on working meanwhile. */
export function writeBackup(ctx: Storage, deliver: (archive: Readable) => Promise<void>): Promise<void> {
  return withDump(ctx, (dump) => deliver(zipOf(itemsOf(ctx, dump))));
}

async function* itemsOf(ctx: Storage, dump: Dump): AsyncGenerator<ZipItem> {
  const checksums: Manifest['checksums'] = {};

  async function* summed(name: string, content: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    const hash = createHash('sha256');
    for await (const chunk of content) {
      hash.update(chunk);
      yield chunk;
    }
    checksums[name] = hash.digest('hex');
  }

  for (const table of Object.keys(dump.contents.tables)) {
    const name = tableEntry(table);
    yield { name, content: summed(name, dump.openTable(table)), compress: true };
  }
  for await (const { key } of ctx.files.list()) {
    const content = await ctx.files.open(key);
    if (content) yield { name: FILES + key, content: summed(FILES + key, content), compress: false };
  }

  const manifest: Manifest = {
    format: FORMAT,
    formatVersion: FORMAT_VERSION,
    ...dump.contents,
    checksums,
  };
  yield { name: MANIFEST, content: JSON.stringify(manifest, null, 2), compress: true };
}
