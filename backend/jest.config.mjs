/** @type {import('jest').Config} */
export default {
  roots: ['<rootDir>/src', '<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  // These need programs beyond Node; `npm run test:print` runs them.
  testPathIgnorePatterns: ['/test/print/'],
  transform: {
    '\\.ts$': ['ts-jest', { tsconfig: '<rootDir>/test/tsconfig.json' }],
    '\\.js$': '<rootDir>/test/support/compile-package.mjs',
  },
  // Packages that ship only as ES modules are compiled too.
  transformIgnorePatterns: ['/node_modules/(?!(jose|sql-template-tag)/)', '/backend/dist/'],
  testEnvironment: '<rootDir>/test/support/environment.mjs',
  setupFiles: ['<rootDir>/test/support/native-modules.ts'],
  globalSetup: '<rootDir>/test/support/make-template.mjs',
  globalTeardown: '<rootDir>/test/support/drop-template.mjs',
  testTimeout: 120_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: '1200MB',
};
