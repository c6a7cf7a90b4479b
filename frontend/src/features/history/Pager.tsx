import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';

export const PER_PAGE = 50;

/** One more than is shown, which tells whether there is a next page. Counting a long history would be slow. */
export const windowOf = (page: number): { limit: number; offset: number } => ({
  limit: PER_PAGE + 1,
  offset: (page - 1) * PER_PAGE,
});

interface PagerProps {
  page: number;
  fetched: number;
  onChange: (page: number) => void;
}

export function Pager({ page, fetched, onChange }: PagerProps): ReactElement | null {
  if (page === 1 && fetched <= PER_PAGE) return null;
  return (
    <Box sx={{ display: 'flex', justifyContent: 'space-between', mt: 1.5 }}>
      <Button disabled={page === 1} onClick={() => onChange(page - 1)}>{t`Previous`}</Button>
      <Button disabled={fetched <= PER_PAGE} onClick={() => onChange(page + 1)}>{t`Next`}</Button>
    </Box>
  );
}
