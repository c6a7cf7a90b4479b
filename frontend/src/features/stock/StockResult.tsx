import { keysOf } from '@contract/keys';
import { STOCK_OUTCOME_LABELS, type StockOutcome } from '@contract/stock-takes';
import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { say } from '../../lib/language';
import { LOCALE } from '../../lib/locale';
import { useUnsent } from '../../lib/offline/outbox';
import { paths } from '../../lib/paths';
import { Facts } from '../../ui/Facts';
import { ForEditors } from '../../ui/ForEditors';
import { RowLink } from '../../ui/RowLink';
import { ListRow, RowList } from '../../ui/RowList';
import { Section } from '../../ui/Section';
import { FinishDialog } from './FinishDialog';
import type { StockReportFaceFragment, StockTakeFaceFragment } from './stock.generated';
import type { Item } from './useStockItems';

interface StockResultProps {
  take: StockTakeFaceFragment;
  report: StockReportFaceFragment;
  items: Item[];
}

export function StockResult({ take, report, items }: StockResultProps): ReactElement {
  const [isFinishing, setFinishing] = useState(false);
  const isUnsent = useUnsent('sighting').some(({ work, refusal }) => work.stockTakeId === take.id && !refusal);
  const those = (wanted: StockOutcome): Item[] => items.filter(({ outcome }) => outcome === wanted);
  const countOf = (outcome: StockOutcome): number =>
    outcome === 'UNCHECKED' && take.closedOn ? report.unchecked : those(outcome).length;
  const pathOf = (id: string | null): string | undefined =>
    report.places.find(({ locationId }) => locationId === id)?.path;

  function detailOf({ number, foundInId, locationId }: Item): string {
    const [place, recorded] = [pathOf(foundInId), pathOf(locationId)];
    const parts = [
      place && t`Found in ${place}`,
      recorded && recorded !== place && t`Recorded in ${{ place: recorded }}`,
    ];
    return [t`No. ${number}`, ...parts].filter(Boolean).join(' · ');
  }

  return (
    <Stack spacing={2.5}>
      <Section title={t`Result`}>
        <Facts
          facts={keysOf(STOCK_OUTCOME_LABELS).map((each) => [
            say(STOCK_OUTCOME_LABELS[each]),
            countOf(each).toLocaleString(LOCALE),
          ])}
        />
        {!take.closedOn && (
          <ForEditors>
            <Button variant="contained" disabled={isUnsent} onClick={() => setFinishing(true)} sx={{ mt: 1 }}>
              {t`Finish and apply`}
            </Button>
            {isUnsent && (
              <Typography variant="body2" color="textSecondary">{t`Some ticks have not been sent yet.`}</Typography>
            )}
          </ForEditors>
        )}
      </Section>
      {(['ELSEWHERE', 'MISSING'] as const).map(
        (outcome) =>
          countOf(outcome) > 0 && (
            <Section key={outcome} title={say(STOCK_OUTCOME_LABELS[outcome])}>
              <RowList>
                {those(outcome).map((item) => (
                  <ListRow
                    key={item.plantId}
                    title={<RowLink to={paths.plant(item.plantId)}>{item.name}</RowLink>}
                    detail={detailOf(item)}
                  />
                ))}
              </RowList>
            </Section>
          ),
      )}
      {isFinishing && (
        <FinishDialog id={take.id} items={items} detailOf={detailOf} onClose={() => setFinishing(false)} />
      )}
    </Stack>
  );
}
