// Loaded before any package, since a Node that cannot require an ES module would crash in one.
import { NODE_RELEASES } from '../platform/package-info';

if (!process.features.require_module) {
  process.stderr.write(`Sprigbook needs Node ${NODE_RELEASES}. This is ${process.version}.\n`);
  process.exit(1);
}
