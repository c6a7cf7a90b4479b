import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Readable } from 'node:stream';
import { folderStore } from '../../platform/files';
import { finderIn } from './key-order';

test('a folder is listed in the order that the finder needs', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'sprigbook-order-'));
  const store = folderStore(folder);
  const keys = ['a/b', 'a.b', 'a-b/c', 'a0', 'B', '_', 'a/a/z', 'a/a.z'];
  for (const key of keys) await store.put(key, Buffer.from(key));
  const find = finderIn(store.list());
  for (const key of [...keys, 'a/ab'].sort())
    expect((await find(key))?.size).toBe(key === 'a/ab' ? undefined : key.length);
  rmSync(folder, { recursive: true });
});

test('a key that comes out of order is an error, and never "absent"', async () => {
  const find = finderIn<{ key: string }>(Readable.from([{ key: 'a' }, { key: 'b' }]));
  await find('b');
  await expect(find('a')).rejects.toThrow('out of order');
});
