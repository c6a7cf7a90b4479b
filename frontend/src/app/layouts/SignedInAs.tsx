import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useViewer } from '../../lib/useViewer';

export function SignedInAs(): ReactElement {
  const { name, username, isAdmin } = useViewer();
  return (
    <Box sx={{ minWidth: 0 }}>
      <Typography variant="caption" component="p" color="textSecondary">
        {t`Signed in as`}
      </Typography>
      <Typography variant="subtitle2" component="p" noWrap>
        {name ?? username}
      </Typography>
      {isAdmin && (
        <Typography variant="caption" component="p" color="secondary" sx={{ fontWeight: 600 }}>
          {t`Administrator`}
        </Typography>
      )}
    </Box>
  );
}
