import { t } from '@lingui/core/macro';
import Skeleton from '@mui/material/Skeleton';
import Stack from '@mui/material/Stack';
import type { ReactElement, ReactNode } from 'react';
import { CardGrid } from './CardGrid';

function Loading({ children }: { children: ReactNode }): ReactElement {
  return (
    <Stack role="status" aria-label={t`Loading`} spacing={1.5}>
      {children}
    </Stack>
  );
}

export function LinesSkeleton({ lines = 3 }: { lines?: number }): ReactElement {
  return (
    <Loading>
      {Array.from({ length: lines }, (_, index) => (
        <Skeleton key={index} variant="rounded" height={36} />
      ))}
    </Loading>
  );
}

export function CardsSkeleton({ count = 10 }: { count?: number }): ReactElement {
  return (
    <Loading>
      <CardGrid>
        {Array.from({ length: count }, (_, index) => (
          <Skeleton key={index} variant="rounded" height={230} />
        ))}
      </CardGrid>
    </Loading>
  );
}

export function PageSkeleton(): ReactElement {
  return (
    <Loading>
      <Skeleton variant="rounded" width="45%" height={44} />
      <Skeleton variant="rounded" height={220} />
      <Skeleton variant="rounded" height={120} />
    </Loading>
  );
}
