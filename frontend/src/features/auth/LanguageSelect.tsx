import { LANGUAGE_NAMES, languageOf, LANGUAGES } from '@contract/languages';
import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import type { ChangeEvent, ReactElement } from 'react';
import { chooseInBrowser, LANGUAGE } from '../../lib/locale';

/** The browser's own select, which adds nothing to the sign-in page's weight. */
export function LanguageSelect(): ReactElement {
  return (
    <Box
      component="select"
      aria-label={t`Language`}
      defaultValue={LANGUAGE}
      onChange={({ target }: ChangeEvent<HTMLSelectElement>) => chooseInBrowser(languageOf(target.value) ?? null)}
      sx={{
        ml: 'auto',
        minWidth: 0,
        height: 44,
        border: 0,
        font: 'inherit',
        fontSize: '0.875rem',
        color: 'text.secondary',
        bgcolor: 'background.default',
      }}
    >
      {LANGUAGES.map((language) => (
        <option key={language} value={language} lang={language}>
          {LANGUAGE_NAMES[language]}
        </option>
      ))}
    </Box>
  );
}
