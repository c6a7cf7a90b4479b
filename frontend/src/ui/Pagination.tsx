import { plural } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import MuiPagination from '@mui/material/Pagination';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { LOCALE } from '../lib/locale';
import { useIsMobile } from './useIsMobile';

interface PaginationProps {
  /** Counted from 1. */
  page: number;
  pageSize: number;
  total: number;
  onChange: (page: number) => void;
}

/** Hidden for a single page; ellipses appear above seven. */
export function Pagination({ page, pageSize, total, onChange }: PaginationProps): ReactElement | null {
  const isMobile = useIsMobile();
  const pageCount = Math.ceil(total / pageSize);
  if (pageCount <= 1) return null;

  // A phone has room for seven buttons, so with six or seven pages the arrows make way.
  const fillsPhone = isMobile && (pageCount === 6 || pageCount === 7);
  const first = ((page - 1) * pageSize + 1).toLocaleString(LOCALE);
  const last = Math.min(page * pageSize, total).toLocaleString(LOCALE);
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
        {plural(total, {
          one: `Showing ${first} to ${last} of # result`,
          other: `Showing ${first} to ${last} of # results`,
        })}
      </Typography>
      <MuiPagination
        color="primary"
        count={pageCount}
        page={page}
        siblingCount={isMobile && !fillsPhone ? 0 : 1}
        hidePrevButton={fillsPhone}
        hideNextButton={fillsPhone}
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
