import path from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE = fileURLToPath(new URL('../../src', import.meta.url));

/**
 * Stands the built server in for its source, loaded by Node itself. Inside Jest's sandbox it would be loaded again for
 * each test file, and run at half the speed.
 */
export default {
  /**
   * @param {string} _source
   * @param {string} file
   */
  process(_source, file) {
    const built = path.join(SOURCE, '../dist', path.relative(SOURCE, file)).replace(/\.ts$/, '.js');
    return { code: `module.exports = requireNatively(${JSON.stringify(built)});` };
  },
};
