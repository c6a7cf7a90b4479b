import { msg, t } from '@lingui/core/macro';
import Skeleton from '@mui/material/Skeleton';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import { type ReactElement, Suspense, useState } from 'react';
import { formatInstant } from '../../lib/dates';
import { lazyNamed } from '../../lib/lazyNamed';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { FieldRow } from '../../ui/FieldRow';
import { ForEditors } from '../../ui/ForEditors';
import { ListRow, RowList } from '../../ui/RowList';
import { Section } from '../../ui/Section';
import { useDeleteReadingsMutation, useReadingsQuery } from './readings.generated';
import { formatReading } from './series';

const ReadingChart = lazyNamed('ReadingChart', () => import('./ReadingChart'));
const CHART_HEIGHT = 170;

/** Appears with a plant's first reading from a sensor. */
export function ReadingsSection({ plantId }: { plantId: string }): ReactElement | null {
  const [days, setDays] = useState(7);
  const [doomed, setDoomed] = useState<string>();
  const { data, previousData } = useReadingsQuery({ variables: { plantId, days } });
  const [remove] = useDeleteReadingsMutation();
  const all = (data ?? previousData)?.readings ?? [];
  if (all.length === 0) return null;

  function deleteThem(name: string): void {
    announce(remove({ variables: { plantId, name } }), t`Readings deleted`, msg`Failed to delete the readings`);
    setDoomed(undefined);
  }
  const spans = (
    <ToggleButtonGroup
      exclusive
      size="small"
      aria-label={t`Period`}
      value={days}
      onChange={(_, next: number | null) => setDays(next ?? days)}
    >
      <ToggleButton value={7}>{t`Week`}</ToggleButton>
      <ToggleButton value={31}>{t`Month`}</ToggleButton>
      <ToggleButton value={366}>{t`Year`}</ToggleButton>
    </ToggleButtonGroup>
  );
  return (
    <Section title={t`Sensors`} action={spans}>
      <FieldRow minWidth={280}>
        {all.map((series) => {
          const { name, unit, latest, points } = series;
          return (
            <div key={name}>
              <RowList>
                <ListRow title={name} detail={`${formatReading(latest.value, unit)} · ${formatInstant(latest.at)}`}>
                  <ForEditors>
                    <ActionMenu
                      subject={name}
                      actions={[{ label: t`Delete`, destructive: true, onClick: () => setDoomed(name) }]}
                    />
                  </ForEditors>
                </ListRow>
              </RowList>
              {points.length > 1 && (
                <Suspense fallback={<Skeleton variant="rounded" height={CHART_HEIGHT} />}>
                  <ReadingChart series={series} height={CHART_HEIGHT} />
                </Suspense>
              )}
            </div>
          );
        })}
      </FieldRow>
      {doomed !== undefined && (
        <ConfirmDialog
          open
          title={t`Delete these readings?`}
          confirmLabel={t`Delete for good`}
          onConfirm={() => deleteThem(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          {t`Every reading of ${{ name: doomed }} is deleted. They do not go to the bin.`}
        </ConfirmDialog>
      )}
    </Section>
  );
}
