import { readdirSync } from 'node:fs';
import { extractor } from '@lingui/cli/api';
import { formatter } from '@lingui/format-po';

/**
 * The server is compiled without macros. Its `msg(…)` is read as the plain call that Lingui knows, which takes the
 * same arguments. The context keeps its entries apart from the web app's, as a PO file requires.
 * @type {import('@lingui/conf').ExtractorType}
 */
const serverExtractor = {
  match: (file) => /backend.src/.test(file),
  extract: (file, code, found, ctx) =>
    /\bmsg\(/.test(code)
      ? extractor.extract(
          file,
          code.replace(/\bmsg\(/g, 'i18n._('),
          (it) => found({ ...it, message: it.id, context: 'server' }),
          ctx,
        )
      : undefined,
};

/** @type {import('@lingui/conf').LinguiConfig} */
export default {
  sourceLocale: 'en',
  locales: readdirSync(new URL('locales', import.meta.url)).map((file) => file.replace(/\.po$/, '')),
  catalogs: [
    {
      path: '<rootDir>/locales/{locale}',
      include: ['<rootDir>/backend/src', '<rootDir>/frontend/src'],
      exclude: ['**/*.test.*', '**/*.generated.ts', '**/*.d.ts'],
    },
  ],
  format: formatter({ lineNumbers: false }),
  orderBy: 'message',
  runtimeConfigModule: { i18n: ['/src/lib/language.ts', 'forMacros'] },
  extractors: [serverExtractor, extractor],
  extractorParserOptions: { tsExperimentalDecorators: true },
};
