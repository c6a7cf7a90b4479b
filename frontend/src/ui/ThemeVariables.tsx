import { useTheme } from '@mui/material/styles';
import type { ReactElement } from 'react';

const toCss = (rules: object): string =>
  Object.entries(rules)
    .map(([name, value]: [string, unknown]) =>
      value instanceof Object
        ? `${name}{${toCss(value)}}`
        : `${name === 'colorScheme' ? 'color-scheme' : name}:${String(value)};`,
    )
    .join('');

/** The theme's hundreds of CSS variables. Material UI would pass them through Emotion's parser, in one long task. */
export function ThemeVariables(): ReactElement {
  return <style>{useTheme().generateStyleSheets().map(toCss).join('')}</style>;
}
