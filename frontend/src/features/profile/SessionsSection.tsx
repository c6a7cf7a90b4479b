import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { evictFields } from '../../lib/cache';
import { timeAgo } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { ErrorPanel } from '../../ui/panels';
import { Section } from '../../ui/Section';
import { LinesSkeleton } from '../../ui/skeletons';
import { toast } from '../../ui/toasts';
import { deviceName } from './deviceName';
import { useEndSessionMutation, useSessionsQuery } from './profile.generated';

export function SessionsSection(): ReactElement {
  // Whoever looks here wants to know who is signed in now.
  const { data, previousData, error, refetch } = useSessionsQuery({ fetchPolicy: 'cache-and-network' });
  const sessions = (data ?? previousData)?.sessions;
  const [endSession, { loading: isEnding }] = useEndSessionMutation({
    update: (cache) => evictFields(cache, 'sessions'),
  });

  const end = (id: string): void =>
    void endSession({ variables: { id } }).then(
      () => toast.success('Session ended'),
      (failure: unknown) => toast.error(errorMessage(failure, 'Failed to end session')),
    );

  return (
    <Section title="Sessions">
      {error && <ErrorPanel message={errorMessage(error, 'Failed to fetch sessions')} onRetry={() => refetch()} />}
      {!sessions && !error && <LinesSkeleton lines={2} />}
      <Stack component="ul" spacing={1.5} sx={{ m: 0, p: 0 }}>
        {sessions?.map(({ id, userAgent, createdAt, expiresAt, isCurrent }) => (
          <Box key={id} component="li" sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
            <Box sx={{ flex: 1, minWidth: 0 }}>
              <Typography variant="subtitle2" component="p" noWrap>
                {deviceName(userAgent)}
              </Typography>
              <Typography variant="body2" color="textSecondary">
                Signed in {timeAgo(createdAt)} · ends {timeAgo(expiresAt)}
              </Typography>
            </Box>
            {isCurrent ? (
              <Chip size="small" label="This device" sx={{ bgcolor: 'tint.leaf.bg', color: 'tint.leaf.fg' }} />
            ) : (
              <Button size="small" disabled={isEnding} onClick={() => end(id)}>
                End session
              </Button>
            )}
          </Box>
        ))}
      </Stack>
    </Section>
  );
}
