import { msg, plural, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import LinearProgress from '@mui/material/LinearProgress';
import Stack from '@mui/material/Stack';
import { type ReactElement, useEffect } from 'react';
import { formatBytes } from '../../../lib/bytes';
import { formatInstant, timeAgo } from '../../../lib/dates';
import { errorMessage } from '../../../lib/errors';
import { announce } from '../../../ui/announce';
import { type Fact, Facts } from '../../../ui/Facts';
import { Notice } from '../../../ui/Notice';
import { ErrorPanel } from '../../../ui/panels';
import { Section } from '../../../ui/Section';
import { LinesSkeleton } from '../../../ui/skeletons';
import { type BackupStandingFragment, useBackupStatusQuery, useStartBackupMutation } from './backups.generated';
import { BackupWarnings } from './BackupWarnings';

const POLL_EVERY_MS = 1500;

function factsOf({ lastGood, place, isEncrypted, keptDays, keptWeeks, keptMonths }: BackupStandingFragment): Fact[] {
  const days = plural(keptDays, { one: '# day', other: '# days' });
  const weeks = plural(keptWeeks, { one: '# week', other: '# weeks' });
  const months = plural(keptMonths, { one: '# month', other: '# months' });
  return [
    [
      t`Last good backup`,
      lastGood
        ? t`${{ when: formatInstant(lastGood.createdAt) }} (${{ ago: timeAgo(lastGood.createdAt) }}), verified`
        : t`None yet`,
    ],
    [t`Its name`, lastGood?.name],
    [t`It added`, lastGood && formatBytes(lastGood.bytesWritten)],
    [t`Kept in`, place],
    [t`Kept for`, t`Daily for ${days}, weekly for ${weeks}, monthly for ${months}`],
    [t`Encrypted`, isEncrypted ? t`Yes. Keep a copy of BACKUP_KEY away from this server.` : t`No`],
  ];
}

function Standing({ status }: { status: BackupStandingFragment }): ReactElement {
  const [start, { loading }] = useStartBackupMutation();
  const isBusy = loading || status.isRunning;
  return (
    <Stack spacing={2}>
      <Facts facts={factsOf(status)} />
      <Button
        variant="contained"
        disabled={isBusy}
        onClick={() => announce(start(), t`The backup has started`, msg`Failed to make the backup`)}
        sx={{ alignSelf: 'start' }}
      >
        {isBusy ? t`Backing up…` : t`Back up now`}
      </Button>
      {isBusy && <LinearProgress aria-label={t`Backing up…`} />}
    </Stack>
  );
}

export function ScheduledSection(): ReactElement {
  const { data, previousData, error, refetch, startPolling, stopPolling } = useBackupStatusQuery();
  const status = (data ?? previousData)?.backupStatus;
  const isRunning = status?.isRunning;
  useEffect(() => {
    if (isRunning) startPolling(POLL_EVERY_MS);
    return stopPolling;
  }, [isRunning, startPolling, stopPolling]);

  if (error) return <ErrorPanel message={errorMessage(error, msg`Failed to fetch the backups`)} onRetry={refetch} />;
  if (status === null) {
    return (
      <Notice severity="warning" title={t`No backups are scheduled`}>
        {t`Set BACKUP_TO to a folder or an S3 bucket, and restart the server.`}
      </Notice>
    );
  }
  return (
    <>
      {status && <BackupWarnings status={status} />}
      <Section title={t`Scheduled backups`}>
        {status ? <Standing status={status} /> : <LinesSkeleton lines={5} />}
      </Section>
    </>
  );
}
