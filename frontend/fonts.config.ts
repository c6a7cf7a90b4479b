import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

/** The lightest and the heaviest text in the app. */
const WEIGHTS = { min: 400, max: 700, default: 400 };
/** Every character below the surrogates, so that none is lost. */
const CHARACTERS = Array.from({ length: 0xd800 }, (_, code) => String.fromCharCode(code)).join('') + '\ufeff\ufffd';

/** Drops the unused weights from the fonts that share a slow line with the first screen's code. */
export const trimmedFonts: Plugin = {
  name: 'trimmed-fonts',
  apply: 'build',
  async generateBundle(_options, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'asset' || !file.fileName.includes('-latin-wght-')) continue;
      const options = { targetFormat: 'woff2', variationAxes: { wght: WEIGHTS } } as const;
      file.source = await subsetFont(Buffer.from(file.source), CHARACTERS, options);
    }
  },
};
