/** @type {import('jest').Config} */
export default {
  roots: ['<rootDir>/src', '<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  // These need programs beyond Node; `npm run test:print` and `npm run test:cluster` run them.
  testPathIgnorePatterns: ['/test/print/', '/test/cluster/'],
  transform: {
    '\\.ts$': ['ts-jest', { tsconfig: '<rootDir>/test/tsconfig.json' }],
    '\\.js$': '<rootDir>/test/support/compile-package.mjs',
  },
  // Packages that ship only as ES modules are compiled too.
  transformIgnorePatterns: ['/node_modules/(?!(get-port|jose|sql-template-tag)/)', '/backend/dist/'],
  testEnvironment: '<rootDir>/test/support/environment.mjs',
  setupFiles: ['<rootDir>/test/support/native-modules.ts'],
  globalSetup: '<rootDir>/test/support/make-template.mjs',
  globalTeardown: '<rootDir>/test/support/drop-template.mjs',
  testTimeout: 120_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: '1200MB',
};
