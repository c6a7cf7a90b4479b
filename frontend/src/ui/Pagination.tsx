import Box from '@mui/material/Box';
import MuiPagination from '@mui/material/Pagination';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useIsMobile } from './useIsMobile';

interface PaginationProps {
  /** Counted from 1. */
  page: number;
  pageSize: number;
  total: number;
  onChange: (page: number) => void;
}

/** Hidden for a single page; ellipses appear above seven, or above five on a phone. */
export function Pagination({ page, pageSize, total, onChange }: PaginationProps): ReactElement | null {
  const isMobile = useIsMobile();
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
        // Seven buttons in all, which is what a phone has room for.
        siblingCount={isMobile ? 0 : 1}
        onChange={(_event, next) => onChange(next)}
        sx={{
          maxWidth: '100%',
          '& ul': { flexWrap: 'nowrap' },
          '& li': { width: 44, minWidth: 0 },
          '& .MuiPaginationItem-root': { width: '100%', minWidth: 0, m: 0, p: 0 },
          '& button': { height: 44, borderRadius: 22 },
        }}
      />
    </Box>
  );
}
