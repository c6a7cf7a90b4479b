import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import CircularProgress from '@mui/material/CircularProgress';
import { type ReactElement, useEffect, useState } from 'react';

const PATIENCE_MS = 700;

/** Shows only once the wait is long enough to notice, so that a quick start does not flash. */
export function Spinner(): ReactElement | null {
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isLate) return null;
  return (
    <Box sx={{ minHeight: '100dvh', display: 'grid', placeItems: 'center' }}>
      <CircularProgress aria-label={t`Loading`} />
    </Box>
  );
}
