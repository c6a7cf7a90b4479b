import { replacedBy, type Sameness } from '@contract/settling';
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { Notice } from '../../ui/Notice';
import { usePlantCareQuery } from './schedules.generated';
import { rhythmWords, taskTitle } from './taskWords';

interface ReplacementNoticeProps {
  plantIds: string[];
  added: Sameness;
}

/** Says which schedule a new one will replace: by name for one plant, and as a rule for many. */
export function ReplacementNotice({ plantIds, added }: ReplacementNoticeProps): ReactElement | null {
  const isOne = plantIds.length === 1;
  const { data } = usePlantCareQuery({ variables: { id: plantIds[0] ?? '' }, skip: !isOne });
  if (!isOne && added.repeat === 'INTERVAL') {
    return (
      <Notice severity="info">
        {t`Where a plant already has this schedule, the new one replaces it. To keep both, give it a different note.`}
      </Notice>
    );
  }
  const old = replacedBy(added, data?.plant?.tasks ?? []);
  if (!old) return null;
  return (
    <Notice severity="warning">
      {t`This replaces “${{ title: taskTitle(old) }}”, ${{ rhythm: rhythmWords(old) }}. To keep both, give it a different note.`}
    </Notice>
  );
}
