import type { Plugin, Rolldown } from 'vite';
import { TOKEN_KEY } from './src/lib/storage.ts';

/** The screens with a weight limit, and what they need first. Each becomes one file. */
const ROOTS = {
  start: '/src/main.tsx',
  client: '/lib/sessionClient.tsx',
  garden: '/app/SignedInRoutes.tsx',
  'sign-in': '/pages/LoginPage.tsx',
  dashboard: '/pages/DashboardPage.tsx',
};
const CATALOGUE = /^.*locales.([\w-]+)\.po\?(.*)$/;
/** Left to the bundler: few screens need these, or much of them. */
const LARGE_AND_RARE = /node_modules.(?:@mui.x-charts|d3-|@?graphiql|codemirror|leaflet|jsqr|qrcode|graphql\W)/;
/** The parts of `graphql` that Apollo Client uses. */
const FOR_APOLLO =
  /graphql.(?:language.(?:ast|kinds|reducer|visitor|printer|printString|blockString|characterClasses)|jsutils.(?:devAssert|inspect|keyValMap)|utilities.valueFromASTUntyped)\./;
const isCommon = (id: string): boolean => FOR_APOLLO.test(id) || !LARGE_AND_RARE.test(id);

/** Which of the roots import a module, directly or not. A dynamic import does not count. */
function rootsOf(moduleId: string, context: Rolldown.ChunkingContext): string[] {
  const importers = new Set([moduleId]);
  for (const id of importers)
    for (const importer of context.getModuleInfo(id)?.importers ?? []) importers.add(importer);
  const files = [...importers].map((id) => id.replaceAll('\\', '/'));
  return Object.entries(ROOTS).flatMap(([name, root]) => (files.some((file) => file.endsWith(root)) ? name : []));
}

/** Left alone, the bundler makes some 130 files for one screen, which over HTTP/1.1 costs seconds. */
export const codeSplitting: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    // The service worker knows a catalogue by this name.
    { debugName: 'words', test: CATALOGUE, name: (id) => id.replace(CATALOGUE, 'words.$1.$2') },
    {
      debugName: 'roots',
      test: isCommon,
      name: (id, context) => {
        const roots = rootsOf(id, context);
        return roots.includes('sign-in') && roots.length > 1 ? 'start' : (roots[0] ?? null);
      },
    },
    { name: 'shared', minShareCount: 2, test: isCommon },
  ],
};

/** Names in the page what the first screen would otherwise ask for only once the app is running. */
export const preloads: Plugin = {
  name: 'preloads',
  apply: 'build',
  transformIndexHtml(_html, { bundle = {} }) {
    const files = Object.values(bundle);
    const needs = (name: keyof typeof ROOTS): string =>
      files
        .flatMap((file) => (file.type === 'chunk' && file.name === name ? [file.fileName, ...file.imports] : []))
        .map((fileName) => `/${fileName}`)
        .join(' ');
    const fonts = files.filter(({ fileName }) => fileName.includes('-latin-wght-normal-'));
    return [
      {
        tag: 'script',
        attrs: {
          async: true,
          src: '/preload.js',
          'data-signed-in': needs('garden'),
          'data-signed-out': needs('sign-in'),
          'data-token-key': TOKEN_KEY,
        },
        injectTo: 'head',
      },
      ...fonts.map(({ fileName }) => ({
        tag: 'link',
        attrs: { rel: 'preload', as: 'font', crossorigin: true, href: `/${fileName}` },
        injectTo: 'head' as const,
      })),
    ];
  },
};
