import Link from '@mui/material/Link';
import type { ReactElement, ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';

/** The title of a `ListRow` that leads somewhere. */
export function RowLink({ to, children }: { to: string; children: ReactNode }): ReactElement {
  return (
    <Link
      component={RouterLink}
      to={to}
      sx={{ display: 'inline-block', py: 0.5, whiteSpace: 'normal', overflowWrap: 'anywhere' }}
    >
      {children}
    </Link>
  );
}
