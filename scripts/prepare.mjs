// Builds before npm packs the package, as it also does to install from git.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import path from 'node:path';
import { ensureBuilt, ROOT } from './ready.mjs';

/**
 * `npm install -g git+…` first runs `npm install` in its clone, and leaks its global mode into that. The inner install
 * then links the global folder to the clone, which is about to be deleted. This puts the folder back.
 *
 * Nothing else is being unpacked there meanwhile, because npm unpacks a package that has `bundleDependencies` before its
 * other dependencies. That is the only reason why package.json bundles one.
 * @returns {void}
 */
function undoLeakedLink() {
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const folder = path.join(process.env.npm_config_global_prefix ?? '', modules, 'sprigbook');
  if (!lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink() || realpathSync(folder) !== realpathSync(ROOT))
    return;
  unlinkSync(folder);
  mkdirSync(folder);
}

// npm runs this once more before it packs the clone, and that run builds.
if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global === 'true') undoLeakedLink();
else ensureBuilt('backend', 'frontend');
