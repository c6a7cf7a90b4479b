import Box from '@mui/material/Box';
import MuiPagination from '@mui/material/Pagination';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';

interface PaginationProps {
  /** Counted from 1. */
  page: number;
  pageSize: number;
  total: number;
  onChange: (page: number) => void;
}

/** Hidden for a single page; ellipses appear above seven. */
export function Pagination({ page, pageSize, total, onChange }: PaginationProps): ReactElement | null {
  const pageCount = Math.ceil(total / pageSize);
  if (pageCount <= 1) return null;

  const first = (page - 1) * pageSize + 1;
  const last = Math.min(page * pageSize, total);
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        justifyContent: { xs: 'center', sm: 'space-between' },
        gap: 1,
        mt: 2,
      }}
    >
      <Typography variant="body2" color="textSecondary">
        Showing {first.toLocaleString()} to {last.toLocaleString()} of {total.toLocaleString()} results
      </Typography>
      <MuiPagination
        color="primary"
        count={pageCount}
        page={page}
        onChange={(_event, next) => onChange(next)}
        sx={{ '& ul': { justifyContent: 'center' }, '& button': { minWidth: 44, height: 44, m: 0, borderRadius: 22 } }}
      />
    </Box>
  );
}
