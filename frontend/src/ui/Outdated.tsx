import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import type { ReactElement, ReactNode } from 'react';
import { useDebounced } from '../lib/useDebounced';

/** Marks results that answer an earlier search or page, `when` the next are slow to come. */
export function Outdated({ when, children }: { when: boolean; children: ReactNode }): ReactElement {
  const isSlow = useDebounced(when) && when;
  return (
    <Box aria-busy={when} sx={{ position: 'relative' }}>
      {isSlow && <LinearProgress aria-label={t`Loading results`} sx={{ position: 'absolute', inset: '-8px 0 auto' }} />}
      <div style={{ opacity: isSlow ? 0.5 : 1 }}>{children}</div>
    </Box>
  );
}
