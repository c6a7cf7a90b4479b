import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import type { ReactElement } from 'react';
import { timeAgo } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { announce } from '../../ui/announce';
import { ErrorPanel } from '../../ui/panels';
import { ListRow, RowList } from '../../ui/RowList';
import { Section } from '../../ui/Section';
import { LinesSkeleton } from '../../ui/skeletons';
import { deviceName } from './deviceName';
import { useEndSessionMutation, useSessionsQuery } from './profile.generated';

export function SessionsSection(): ReactElement {
  // Whoever looks here wants to know who is signed in now.
  const { data, previousData, error, refetch } = useSessionsQuery();
  const sessions = (data ?? previousData)?.sessions;
  const [endSession, { loading: isEnding }] = useEndSessionMutation();

  const end = (id: string): void =>
    announce(endSession({ variables: { id } }), t`Session ended`, msg`Failed to end session`);

  return (
    <Section title={t`Sessions`}>
      {error && <ErrorPanel message={errorMessage(error, msg`Failed to fetch sessions`)} onRetry={() => refetch()} />}
      {!sessions && !error && <LinesSkeleton lines={2} />}
      <RowList>
        {sessions?.map(({ id, userAgent, createdAt, expiresAt, isCurrent }) => (
          <ListRow
            key={id}
            title={deviceName(userAgent)}
            detail={t`Signed in ${{ start: timeAgo(createdAt) }} · ends ${{ end: timeAgo(expiresAt) }}`}
          >
            {isCurrent ? (
              <Chip size="small" label={t`This device`} sx={{ bgcolor: 'tint.leaf.bg', color: 'tint.leaf.fg' }} />
            ) : (
              <Button size="small" disabled={isEnding} onClick={() => end(id)}>
                {t`End session`}
              </Button>
            )}
          </ListRow>
        ))}
      </RowList>
    </Section>
  );
}
