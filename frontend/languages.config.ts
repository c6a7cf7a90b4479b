import path from 'node:path';
import { createCompilationErrorMessage, createCompiledCatalog, getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import babel from '@rolldown/plugin-babel';
import type { Plugin, PluginOption } from 'vite';

const linguiConfig = getConfig({ cwd: import.meta.dirname });

/** Whatever the sign-in page can show, the server's refusals included. */
const FOR_SIGN_IN = [
  /^frontend\/src\/(?:lib|ui|app|features\/auth|pages\/LoginPage)/,
  /^backend\/src\/(?:contract\/(?:checks|messages)|platform\/(?:rate-limit|outages)|modules\/accounts\/session)/,
];

/** Compiles `de.po?sign-in` and `de.po?rest`. A whole catalogue would take the sign-in page over its weight limit. */
const catalogueParts: Plugin = {
  name: 'catalogue-parts',
  transform: {
    filter: { id: /\.po\?/ },
    async handler(_source, id) {
      const [file = '', part] = id.split('?');
      const locale = path.basename(file, '.po');
      const [catalogue] = await getCatalogs(linguiConfig);
      const { sourceLocale, fallbackLocales = {} } = linguiConfig;
      if (!catalogue || !sourceLocale) return this.error('lingui.config.mjs needs a catalogue and a source locale');
      const { messages } = await catalogue.getTranslations(locale, { sourceLocale, fallbackLocales });
      const entries = await catalogue.read(sourceLocale);
      const isForSignIn = (key: string): boolean =>
        entries[key]?.origin?.some(([origin]) => FOR_SIGN_IN.some((place) => place.test(origin))) ?? false;
      const wanted = Object.entries(messages).filter(([key]) => isForSignIn(key) === (part === 'sign-in'));
      const { source, errors } = createCompiledCatalog(locale, Object.fromEntries(wanted), { namespace: 'es' });
      if (errors.length > 0) this.error(createCompilationErrorMessage(locale, errors));
      return { code: source, map: null, moduleType: 'js' };
    },
  },
};

const macros = babel({
  presets: [
    {
      preset: () => ({ plugins: [['@lingui/babel-plugin-lingui-macro', { linguiConfig }]] }),
      rolldown: { filter: { code: /@lingui\/\w+\/macro/ } },
    },
  ],
});

export const languages: PluginOption = [macros, catalogueParts];
