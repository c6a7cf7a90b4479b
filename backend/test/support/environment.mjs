import { createRequire } from 'node:module';
import { TestEnvironment } from 'jest-environment-node';

/** Lends the sandbox Node's own `require`, for `native-modules.ts`. */
export default class extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    this.global.requireNatively = createRequire(import.meta.url);
  }
}
