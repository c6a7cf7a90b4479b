import type { CSSObject } from '@mui/material/styles';

/** Styles that cut text short after a number of lines. */
export const lineClamp = (lines: number): CSSObject => ({
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: lines,
  overflow: 'hidden',
  overflowWrap: 'anywhere',
});
