import useMediaQuery from '@mui/material/useMediaQuery';

/** True on screens narrower than 640 px. */
export function useIsMobile(): boolean {
  return useMediaQuery('(max-width: 639.98px)', { noSsr: true });
}
