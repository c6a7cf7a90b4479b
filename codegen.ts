import type { CodegenConfig } from '@graphql-codegen/cli';

const config = {
  enumsAsTypes: true,
  useTypeImports: true,
  strictScalars: true,
  scalars: { Date: 'string', DateTime: 'string', Wording: "import('@contract/message').Message" },
  avoidOptionals: { field: true },
  skipTypename: true,
};

export default {
  // `@kept` is the web app's own, and is never sent. See `lib/offline/keptQueries.ts`.
  schema: ['schema.graphql', 'directive @kept on QUERY'],
  documents: 'frontend/src/**/*.graphql',
  generates: {
    'frontend/src/lib/schema.generated.ts': { plugins: ['typescript'], config },
    'frontend/src/': {
      preset: 'near-operation-file',
      presetConfig: { extension: '.generated.ts', baseTypesPath: 'lib/schema.generated.ts' },
      plugins: ['typescript-operations', 'typed-document-node', './scripts/codegen-hooks.cjs'],
      config,
    },
  },
} satisfies CodegenConfig;
