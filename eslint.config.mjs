import { readdirSync, readFileSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import lingui from 'eslint-plugin-lingui';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const moduleFile = readFileSync(new URL('backend/src/app/modules.ts', import.meta.url), 'utf8');
const moduleList = /modules: Module\[\] = \[([^\]]*)\]/.exec(moduleFile)?.[1] ?? '';

/** The folder of each module in the list, read from its import. */
const SERVER_MODULES = [...moduleList.matchAll(/\w+/g)].map(
  ([name]) => new RegExp(`{ ${name} } from '../modules/([^/]+)/`).exec(moduleFile)?.[1] ?? name,
);

/** A feature of the web app imports only from those before it. Pages put them together. */
const WEB_FEATURES = [
  ...['auth', 'bin', 'fields', 'sharing', 'tokens', 'badges'],
  ...['profile', 'varieties', 'crops', 'sources', 'locations', 'photos', 'plants'],
  ...['labels', 'journal', 'schedules', 'reminders', 'sitters', 'scanner', 'crosses', 'propagation'],
  ...['gifts', 'health', 'blooms', 'wishlist', 'map', 'stock', 'visitors', 'readings', 'webhooks', 'ground'],
  ...['seeds', 'plan'],
  ...['attachments', 'records', 'inbox', 'bulk', 'grid', 'dashboard', 'history', 'transfer', 'offline', 'admin'],
];

/**
 * Fails unless the order names exactly the folders that are there, since one that it left out would go unchecked.
 * @param {string} root
 * @param {string[]} order
 * @returns {string[]}
 */
function everyFolder(root, order) {
  const found = readdirSync(new URL(root, import.meta.url), { withFileTypes: true });
  const folders = found.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  const strays = [...folders, ...order].filter((name) => !folders.includes(name) || !order.includes(name));
  if (strays.length > 0) throw new Error(`${root} and its stated order disagree about: ${strays.join(', ')}`);
  return order;
}

/**
 * Each layer may import only from those before it.
 * @param {string} root
 * @param {string[]} layers
 * @returns {{ target: string, from: string[] }[]}
 */
function oneWay(root, layers) {
  const folders = layers.map((layer) => `${root}/${layer}`);
  return folders.slice(0, -1).map((target, index) => ({ target, from: folders.slice(index + 1) }));
}

const zones = [
  ...oneWay('backend/src', ['contract', 'platform', 'modules', 'demo', 'app', 'cli', 'bench']),
  ...oneWay('backend/src/modules', everyFolder('backend/src/modules', SERVER_MODULES)),
  ...oneWay('frontend/src', ['lib', 'ui', 'features', 'pages', 'app']),
  ...oneWay('frontend/src/features', everyFolder('frontend/src/features', WEB_FEATURES)),
  { target: 'frontend/src', from: 'backend/src', except: ['./contract'] },
];

/** What the rule on bare strings lets pass. It is given no types, which would slow it down. */
const NOT_FOR_PEOPLE = {
  ignore: [
    // A single word is a key or a keyword, unless it is written like the start of a sentence.
    '^(?![A-Z][a-z]+(-[a-z]+)?[.!?…]*$)\\S+$',
    // SVG paths, and CSS functions.
    '^M\\d',
    '^[a-z-]+\\(',
    '^Sprigbook$',
  ],
  ignoreNames: [
    'sx',
    'icon',
    'query',
    'authorization',
    { regex: { pattern: '^(grid|gap|border|boxShadow|animation|className)' } },
  ],
  ignoreFunctions: ['Error', 'useMediaQuery', 'byId', 'lazyNamed'],
};

/** Code that writes for a reader on the server. Elsewhere the types ask for a `Message`. */
const WRITER = `:function:matches(:has(> Identifier[name='say']), [returnType.typeAnnotation.typeName.name='Mail'])`;
const NOT_A_MESSAGE = `:not(CallExpression[callee.name='msg'] > *)`;
/** A capitalised word, or two words in a row. */
const PROSE = '/\\b[A-Z][a-z]+\\b|[a-z]{2} [a-z]{2}/';
/** Words between tags, or in an attribute that is read out. The product's name is the same in every language. */
const PROSE_IN_MARKUP =
  '/(>|^(?=[^>"]*(<|$)))(?![^<]*· Sprigbook)[^<]*[A-Za-z]{2}|(alt|title|label|placeholder)="[^"]/';

const BARE_STRINGS = [
  ...[
    `${WRITER} Literal[value=${PROSE}]${NOT_A_MESSAGE}`,
    `${WRITER} :not(TaggedTemplateExpression) > TemplateLiteral > TemplateElement[value.raw=${PROSE}]`,
    `TaggedTemplateExpression[tag.name='html'] > * > TemplateElement[value.raw=${PROSE_IN_MARKUP}]`,
  ].map((selector) => ({ selector, message: 'Text for people goes through say(msg(…)).' })),
  {
    selector: `CallExpression[callee.name='msg'][arguments.0.type!='Literal']`,
    message: 'The id of a message must be a literal, or it is not extracted.',
  },
];

export default defineConfig(
  { ignores: ['**/dist/', '**/*.generated.ts', 'test-results/', 'playwright-report/'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['backend/assets/**', 'frontend/public/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['{backend,frontend}/src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    plugins: { 'import-x': importX },
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    settings: {
      ...importX.flatConfigs.typescript.settings,
      'import-x/resolver-next': [createTypeScriptImportResolver({ project: 'frontend/tsconfig.json' })],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      'import-x/no-restricted-paths': ['error', { zones }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
    },
  },
  { files: ['backend/src/**'], rules: { 'no-restricted-syntax': ['error', ...BARE_STRINGS] } },
  { files: ['frontend/src/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['frontend/src/**'],
    ignores: ['**/*.test.*', 'frontend/src/ui/theme.ts'],
    // Its types are those of an older ESLint.
    plugins: { lingui: /** @type {object} */ (lingui) },
    rules: {
      'lingui/no-unlocalized-strings': ['error', NOT_FOR_PEOPLE],
      'no-restricted-syntax': [
        'error',
        {
          selector: `:matches(CallExpression[callee.property.name=/^toLocale(Date|Time)?String$/], NewExpression[callee.object.name='Intl'][callee.property.name=/Number|Relative|List/]):not([arguments.0.name='LOCALE'])`,
          message: 'Give it LOCALE, or it follows the browser and not the language that was chosen.',
        },
      ],
      'lingui/t-call-in-function': 'error',
      'lingui/no-expression-in-message': 'error',
    },
  },
);
