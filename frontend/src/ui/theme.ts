import { createTheme, type CSSObject, type Theme, type TypographyStyle } from '@mui/material/styles';
import type {} from '@mui/material/themeCssVarsAugmentation';
import { muiWords } from './muiWords';
import { daylight, lamplight, type TintName } from './palette';

export const SERIF = '"Fraunces Variable", Georgia, serif';
const SANS = '"Inter Variable", system-ui, sans-serif';

export const THEME_STORAGE_KEY = 'sprigbook-theme';

const MOBILE_BELOW = 640;
const TOUCH_TARGET = 44;
const ON_TOUCH = `@media (max-width: ${MOBILE_BELOW - 0.05}px), (pointer: coarse)`;
const touchTarget = { [ON_TOUCH]: { minHeight: TOUCH_TARGET, minWidth: TOUCH_TARGET } };

const heading = (fontSize: string): TypographyStyle => ({
  fontFamily: SERIF,
  fontSize,
  fontWeight: 560,
  lineHeight: 1.2,
  letterSpacing: '-0.01em',
  overflowWrap: 'anywhere',
});

const focusRing = (theme: Theme): CSSObject => ({
  outline: `2px solid ${theme.vars.palette.primary.main}`,
  outlineOffset: 2,
});

const ALERT_TINTS = { success: 'leaf', info: 'sky', warning: 'sun', error: 'rose' } satisfies Record<string, TintName>;

/** Slow, so it is called as the app renders and adds nothing to the task that loads the code. */
export const makeTheme = (): Theme =>
  createTheme(
    {
      cssVariables: { colorSchemeSelector: 'data-theme' },
      colorSchemes: { light: { palette: daylight }, dark: { palette: lamplight } },
      breakpoints: { values: { xs: 0, sm: MOBILE_BELOW, md: 900, lg: 1200, xl: 1536 } },
      shape: { borderRadius: 8 },
      typography: {
        fontFamily: SANS,
        h1: heading('clamp(1.75rem, 1.4rem + 1.4vw, 2.375rem)'),
        h2: heading('1.4rem'),
        h3: heading('1.175rem'),
        h4: heading('1.05rem'),
        h5: heading('1.25rem'),
        h6: heading('1rem'),
        subtitle1: { fontWeight: 600, lineHeight: 1.4 },
        subtitle2: { fontWeight: 600 },
        overline: { fontWeight: 600, letterSpacing: '0.09em', lineHeight: 1.6 },
        button: { textTransform: 'none', fontWeight: 600 },
      },
      components: {
        MuiCssBaseline: {
          styleOverrides: (theme) => ({
            // Keeps a focused control clear of the top and bottom bars.
            html: { scrollPaddingBlock: 88 },
            // A German or Dutch word can be wider than its place on a phone.
            'html:lang(de), html:lang(nl)': { hyphens: 'auto', hyphenateLimitChars: '12 4 4' },
            ':focus-visible': focusRing(theme),
            '[data-busy]': { opacity: 0.6, cursor: 'progress !important' },
            '::selection': { background: theme.vars.palette.tint.sun.bg },
            '@media (prefers-reduced-motion: reduce)': {
              '*, *::before, *::after': {
                animationDuration: '0.01ms !important',
                animationIterationCount: '1 !important',
                transitionDuration: '0.01ms !important',
              },
            },
          }),
        },
        MuiButtonBase: {
          defaultProps: { disableRipple: true },
          styleOverrides: { root: ({ theme }) => ({ '&.Mui-focusVisible': focusRing(theme) }) },
        },
        MuiButton: {
          defaultProps: { disableElevation: true },
          styleOverrides: {
            root: { whiteSpace: 'nowrap', ...touchTarget },
            sizeMedium: { minHeight: 40, ...touchTarget },
          },
        },
        MuiIconButton: { styleOverrides: { root: touchTarget } },
        MuiToggleButton: {
          styleOverrides: { root: ({ theme }) => ({ color: theme.vars.palette.text.secondary, ...touchTarget }) },
        },
        MuiCheckbox: { styleOverrides: { root: touchTarget } },
        MuiSwitch: {
          styleOverrides: { thumb: ({ theme }) => ({ boxShadow: `0 0 0 1px ${theme.vars.palette.text.disabled}` }) },
        },
        MuiMenuItem: { styleOverrides: { root: { '&.Mui-focusVisible': { outlineOffset: -2 }, ...touchTarget } } },
        MuiTab: { styleOverrides: { root: { '&.Mui-focusVisible': { outlineOffset: -2 } } } },
        MuiChip: { styleOverrides: { root: { fontWeight: 500 }, clickable: touchTarget } },
        MuiLink: { styleOverrides: { root: { textUnderlineOffset: '0.18em' } } },
        MuiPaper: {
          defaultProps: { variant: 'outlined' },
          styleOverrides: { root: { backgroundImage: 'none' }, rounded: { borderRadius: 12 } },
        },
        MuiPopover: { styleOverrides: { paper: ({ theme }) => ({ boxShadow: theme.vars.shadows[4] }) } },
        MuiAutocomplete: { styleOverrides: { paper: ({ theme }) => ({ boxShadow: theme.vars.shadows[4] }) } },
        MuiOutlinedInput: {
          styleOverrides: {
            root: ({ theme }) => ({ backgroundColor: theme.vars.palette.background.paper, ...touchTarget }),
            notchedOutline: ({ theme }) => ({ borderColor: theme.vars.palette.text.disabled }),
          },
        },
        MuiFormHelperText: {
          // Under a disabled field it says why, so it has to stay readable.
          styleOverrides: { root: ({ theme }) => ({ '&.Mui-disabled': { color: theme.vars.palette.text.secondary } }) },
        },
        MuiAlert: {
          defaultProps: { variant: 'standard' },
          styleOverrides: {
            root: ({ theme }) => ({
              border: 0,
              borderRadius: 8,
              overflowWrap: 'anywhere',
              variants: Object.entries(ALERT_TINTS).map(([severity, tint]) => ({
                props: { severity },
                style: {
                  backgroundColor: theme.vars.palette.tint[tint].bg,
                  color: theme.vars.palette.tint[tint].fg,
                  '& .MuiAlert-icon': { color: 'inherit' },
                },
              })),
            }),
          },
        },
        MuiTableCell: {
          styleOverrides: {
            root: ({ theme }) => ({ borderColor: theme.vars.palette.divider }),
            head: ({ theme }) => ({ color: theme.vars.palette.text.secondary, fontWeight: 600, whiteSpace: 'nowrap' }),
          },
        },
        MuiTooltip: {
          styleOverrides: {
            tooltip: ({ theme }) => ({
              backgroundColor: theme.vars.palette.text.primary,
              color: theme.vars.palette.background.paper,
              fontSize: '0.8125rem',
              fontWeight: 400,
            }),
          },
        },
        MuiLinearProgress: {
          styleOverrides: {
            root: ({ theme }) => ({ height: 6, borderRadius: 3, backgroundColor: theme.vars.palette.divider }),
          },
        },
      },
    },
    muiWords(),
  );
