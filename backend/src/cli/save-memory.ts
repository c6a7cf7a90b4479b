import { setFlagsFromString } from 'node:v8';

const FRUGAL_V8 = [
  // V8 would let garbage grow to several times the live heap,
  '--heap-growing-percent=30',
  // and the space for new objects to 32 MB or more.
  '--semi-space-growth-factor=1',
  // Its optimising compiler for WebAssembly takes about 60 MB, and keeps them.
  '--liftoff-only',
];

/** For the embedded database, which is for small machines. Call it before the modules are loaded. */
export function saveMemory(): void {
  for (const flag of FRUGAL_V8) setFlagsFromString(flag);
}
