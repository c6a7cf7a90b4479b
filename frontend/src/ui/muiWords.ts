import { t } from '@lingui/core/macro';
import type { Localization } from '@mui/material/locale';

/** What MUI's components say of their own accord. */
export function muiWords(): Localization {
  return {
    components: {
      MuiAlert: { defaultProps: { closeText: t`Close` } },
      MuiAutocomplete: {
        defaultProps: { clearText: t`Clear`, closeText: t`Close`, openText: t`Open`, noOptionsText: t`No options` },
      },
      MuiPagination: {
        defaultProps: {
          'aria-label': t`pagination navigation`,
          getItemAriaLabel: (type, number, isShown) => {
            if (type !== 'page') return type === 'next' ? t`Go to next page` : t`Go to previous page`;
            const page = number ?? 1;
            return isShown ? t`page ${page}` : t`Go to page ${page}`;
          },
        },
      },
    },
  };
}
