/** @type {import('jest').Config} */
export default {
  roots: ['<rootDir>/src', '<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  // These need programs beyond Node; `npm run test:print` and `npm run test:cluster` run them.
  testPathIgnorePatterns: ['/test/print/', '/test/cluster/'],
  transform: {
    '/backend/src/.*(?<!\\.test)\\.ts$': '<rootDir>/test/support/use-built.mjs',
    '\\.ts$': ['ts-jest', { tsconfig: '<rootDir>/test/tsconfig.json' }],
  },
  testEnvironment: '<rootDir>/test/support/environment.mjs',
  setupFiles: ['<rootDir>/test/support/native-modules.ts'],
  // A worker's modules outlive each test file, and so would a spy on them.
  restoreMocks: true,
  globalSetup: '<rootDir>/test/support/make-template.mjs',
  globalTeardown: '<rootDir>/test/support/drop-template.mjs',
  testTimeout: 120_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: '1200MB',
};
