// PostgreSQL's initdb takes over 700 MB in WebAssembly, so the build runs it and a first start unpacks the result.
// That has no tables yet: every id and key is made by the server that uses it.
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { PGlite } from '@electric-sql/pglite';
import { writeWhole } from '../files';
import { PACKAGE_ROOT, PGLITE_VERSION } from '../package-info';
import { openZip, type ZipItem, zipOf } from '../zip';

const PACKED = path.join(PACKAGE_ROOT, `backend/dist/empty-cluster-${PGLITE_VERSION}.zip`);

/** The entry that lists them, since PostgreSQL needs the empty ones too. */
const FOLDERS = 'folders.json';

const runInitdb = async (folder: string): Promise<void> => (await PGlite.create(folder)).close();

async function* itemsIn(cluster: string): AsyncGenerator<ZipItem> {
  const folders: string[] = [];
  for (const entry of await readdir(cluster, { recursive: true, withFileTypes: true })) {
    const file = path.join(entry.parentPath, entry.name);
    const name = path.relative(cluster, file).replaceAll(path.sep, '/');
    if (entry.isDirectory()) folders.push(name);
    else yield { name, content: createReadStream(file), compress: true };
  }
  yield { name: FOLDERS, content: JSON.stringify(folders), compress: true };
}

/** For the build. It has work to do only once for each release of PGlite. */
export async function packEmptyCluster(): Promise<void> {
  if (existsSync(PACKED)) return;
  const cluster = await mkdtemp(path.join(tmpdir(), 'sprigbook-cluster-'));
  try {
    await runInitdb(cluster);
    await writeWhole(PACKED, zipOf(itemsIn(cluster)));
    // It is built by one user and read by another.
    await chmod(PACKED, 0o644);
  } finally {
    await rm(cluster, { recursive: true, force: true });
  }
}

async function unpack(cluster: string): Promise<void> {
  const zip = await openZip(PACKED);
  try {
    for (const name of (await json(await zip.open(FOLDERS))) as string[]) {
      await mkdir(path.join(cluster, name), { recursive: true, mode: 0o700 });
    }
    for (const name of zip.sizes.keys()) {
      if (name !== FOLDERS) await pipeline(await zip.open(name), createWriteStream(path.join(cluster, name)));
    }
  } finally {
    zip.close();
  }
}

/** Builds it aside, so that a first start that is cut short leaves no half-made database behind. */
export async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  // `tsc` alone packs none.
  await (existsSync(PACKED) ? unpack(draft) : runInitdb(draft));
  await rename(draft, folder);
}
