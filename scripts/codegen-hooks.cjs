// A GraphQL Code Generator plugin that gives each operation a named, typed hook.
// The stock React Apollo plugin emits code that does not compile against Apollo Client 4.
const path = require('node:path');

const HOOKS_MODULE = path.resolve(__dirname, '../frontend/src/lib/operationHooks');

/** @type {Record<string, Array<{ suffix: string, factory: string }>>} */
const HOOKS = {
  query: [
    { suffix: 'Query', factory: 'queryHook' },
    { suffix: 'LazyQuery', factory: 'lazyQueryHook' },
  ],
  mutation: [{ suffix: 'Mutation', factory: 'mutationHook' }],
};

/** @type {import('@graphql-codegen/plugin-helpers').PluginFunction} */
exports.plugin = (_schema, documents, _config, info) => {
  const hooks = documents
    .flatMap((file) => file.document?.definitions ?? [])
    .flatMap((definition) =>
      definition.kind === 'OperationDefinition'
        ? (HOOKS[definition.operation] ?? []).map((hook) => ({ ...hook, name: definition.name?.value }))
        : [],
    );
  if (hooks.length === 0) return '';

  const factories = [...new Set(hooks.map((hook) => hook.factory))].sort();
  const from = path.relative(path.dirname(info?.outputFile ?? ''), HOOKS_MODULE).replaceAll(path.sep, '/');
  return {
    prepend: [`import { ${factories.join(', ')} } from '${from.startsWith('.') ? from : `./${from}`}';`],
    content: hooks
      .map(
        ({ name, suffix, factory }) =>
          `export const use${name}${suffix} = /* @__PURE__ */ ${factory}(${name}Document);\n`,
      )
      .join(''),
  };
};
