import { plural, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { formatInstant } from '../../../lib/dates';
import { Notice } from '../../../ui/Notice';
import type { BackupStandingFragment } from './backups.generated';

export function BackupWarnings({ status }: { status: BackupStandingFragment }): ReactElement {
  const { failure, isLate, isOnDataDisk } = status;
  const lostFiles = status.lastGood?.lostFiles ?? 0;
  return (
    <>
      {failure && (
        <Notice severity="error" title={t`The backup of ${{ when: formatInstant(failure.at) }} failed`}>
          {failure.cause}
        </Notice>
      )}
      {isLate && (
        <Notice severity="error" title={t`The backup is late`}>
          {t`One is due each day, and the server tries again each hour.`}
        </Notice>
      )}
      {lostFiles > 0 && (
        <Notice severity="warning" title={t`Some photos are missing`}>
          {plural(lostFiles, {
            one: 'The server has lost # photo file, so the last backup lacks it.',
            other: 'The server has lost # photo files, so the last backup lacks them.',
          })}
        </Notice>
      )}
      {isOnDataDisk && (
        <Notice severity="warning" title={t`These backups are on the same disk as the data`}>
          {t`If that disk fails, they go with it. Set BACKUP_TO to a folder on another disk, or to an S3 bucket.`}
        </Notice>
      )}
    </>
  );
}
