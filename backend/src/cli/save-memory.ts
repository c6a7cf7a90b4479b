import { setFlagsFromString } from 'node:v8';

/** V8 would let garbage grow to several times the live heap. */
const BESIDE_A_SERVER = ['--heap-growing-percent=50'];

/** The embedded database is for small machines. */
const EMBEDDED = [
  '--heap-growing-percent=30',
  // The space for new objects would grow to 32 MB or more.
  '--semi-space-growth-factor=1',
  // The optimising compiler for WebAssembly takes about 40 MB, and keeps them.
  '--liftoff-only',
];

const M_MMAP_THRESHOLD = -3;

/**
 * Once a large block has been freed, glibc keeps the next ones for reuse, so each thread that has hashed a password or
 * resized a photo would hold up to 65 MB for good. A threshold that is set stays where it is.
 */
async function giveLargeBlocksBack(): Promise<void> {
  const { load } = await import('koffi');
  load('libc.so.6').func('int mallopt(int, int)')(M_MMAP_THRESHOLD, 128 * 1024);
}

/** Call it before the modules are loaded. */
export async function saveMemory({ isEmbedded }: { isEmbedded: boolean }): Promise<void> {
  for (const flag of isEmbedded ? EMBEDDED : BESIDE_A_SERVER) setFlagsFromString(flag);
  if (isEmbedded && process.platform === 'linux') await giveLargeBlocksBack();
}
