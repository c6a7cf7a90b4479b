import { createRequire } from 'node:module';
import { TestEnvironment } from 'jest-environment-node';

/** Lends the sandbox Node's own `require`, and the `Date` that the server's `instanceof` knows. */
export default class extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    this.global.requireNatively = createRequire(import.meta.url);
    this.global.requireNatively('reflect-metadata');
    this.global.Date = Date;
  }
}
