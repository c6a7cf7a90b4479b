import { t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { dayInWords } from '../../lib/dates';
import type { Unsent } from '../../lib/offline/outbox';
import { useToday } from '../../lib/useViewer';
import { entryTitle } from './entryWords';
import { Timeline, TimelineRow } from './TimelineRow';

export function WaitingEntries({ care }: { care: Array<Unsent<'care'>> }): ReactElement | null {
  const today = useToday();
  if (care.length === 0) return null;
  return (
    <Timeline>
      {care.map(({ clientKey, work: { input } }) => (
        <TimelineRow
          key={clientKey}
          kind={input.kind}
          title={entryTitle(input)}
          caption={t`${{ when: dayInWords(input.date ?? today, today) }} · waiting to be sent`}
        >
          {input.note && <Typography sx={{ mt: 0.5, whiteSpace: 'pre-wrap' }}>{input.note}</Typography>}
        </TimelineRow>
      ))}
    </Timeline>
  );
}
