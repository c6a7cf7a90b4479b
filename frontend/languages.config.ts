import path from 'node:path';
import { createCompilationErrorMessage, createCompiledCatalog, getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import babel from '@rolldown/plugin-babel';
import { normalizePath, type Plugin, type PluginOption, type Rolldown } from 'vite';

const linguiConfig = getConfig({ cwd: import.meta.dirname });

/** In the order that the app loads them. Each has only what those before it lack. */
const EARLY_PARTS = ['sign-in', 'garden'];
const CATALOGUE = /([\w-]+)\.po\?(.*)$/;
/** Code that is fetched with an early part, as in `lazyNamed(…, () => import('./Page'), 'garden')`. */
const EARLY_IMPORT = new RegExp(`import\\('([^']+)'\\),\\s*'(${EARLY_PARTS.join('|')})'`, 'g');
const PLACEHOLDER = 'WORDS_OF_THIS_PART';

/** The code of one language's messages, for those whose source files `isWanted` accepts. */
async function compile(locale: string, isWanted: (files: string[]) => boolean): Promise<string> {
  const [catalogue] = await getCatalogs(linguiConfig);
  const { sourceLocale, fallbackLocales = {}, rootDir = '' } = linguiConfig;
  if (!catalogue || !sourceLocale) throw new Error('lingui.config.mjs needs a catalogue and a source locale');
  const { messages } = await catalogue.getTranslations(locale, { sourceLocale, fallbackLocales });
  const entries = await catalogue.read(sourceLocale);
  const filesOf = (key: string): string[] => entries[key]?.origin?.map(([file]) => path.resolve(rootDir, file)) ?? [];
  const wanted = Object.fromEntries(Object.entries(messages).filter(([key]) => isWanted(filesOf(key))));
  const { source, errors } = createCompiledCatalog(locale, wanted, { namespace: 'json' });
  if (errors.length > 0) throw new Error(createCompilationErrorMessage(locale, errors));
  return `JSON.parse(${JSON.stringify(source)}).messages`;
}

/**
 * Compiles `de.po?sign-in`, `de.po?garden` and `de.po?rest`. An early part has the words of every file that its code
 * imports, which is known only when all has been read. Outside a build, the first part has every word.
 */
function catalogueParts(): Plugin {
  const roots = [{ part: 'sign-in', id: path.join(import.meta.dirname, 'src/main.tsx') }];

  function filesOf(part: string, context: Rolldown.PluginContext): Set<string> {
    const ids = new Set(roots.filter((root) => root.part === part).map(({ id }) => normalizePath(id)));
    for (const id of ids) for (const imported of context.getModuleInfo(id)?.importedIds ?? []) ids.add(imported);
    return new Set([...ids].map((id) => path.resolve(id)));
  }

  return {
    name: 'catalogue-parts',
    enforce: 'pre',
    load: {
      filter: { id: CATALOGUE },
      async handler(id) {
        const [, locale = '', part] = CATALOGUE.exec(id) ?? [];
        const isBuild = this.environment.mode === 'build';
        const words = isBuild ? PLACEHOLDER : await compile(locale, () => part === EARLY_PARTS[0]);
        return { code: `export const messages = ${words};`, moduleType: 'js' };
      },
    },
    transform: {
      filter: { id: /\.tsx?$/, code: 'import(' },
      async handler(code, importer) {
        for (const [, file = '', part = ''] of code.matchAll(EARLY_IMPORT)) {
          const resolved = await this.resolve(file, importer);
          if (resolved) roots.push({ part, id: resolved.id });
        }
      },
    },
    async renderChunk(code, { moduleIds }) {
      const [, locale, part] = moduleIds.map((id) => CATALOGUE.exec(id)).find(Boolean) ?? [];
      if (!locale) return null;
      const early = EARLY_PARTS.map((name) => ({ name, files: filesOf(name, this) }));
      const partOf = (files: string[]): string =>
        early.find((each) => files.some((file) => each.files.has(file)))?.name ?? 'rest';
      const words = await compile(locale, (files) => partOf(files) === part);
      return { code: code.replace(PLACEHOLDER, () => words), map: null };
    },
  };
}

const macros = babel({
  presets: [
    {
      preset: () => ({ plugins: [['@lingui/babel-plugin-lingui-macro', { linguiConfig }]] }),
      rolldown: { filter: { code: /@lingui\/\w+\/macro/ } },
    },
  ],
});

export const languages: PluginOption = [catalogueParts(), macros];
