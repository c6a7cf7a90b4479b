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

/** Call it before the modules are loaded. */
export function saveMemory({ isEmbedded }: { isEmbedded: boolean }): void {
  for (const flag of isEmbedded ? EMBEDDED : BESIDE_A_SERVER) setFlagsFromString(flag);
}
