import { msg, plural, t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { formatDay } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { LOCALE } from '../../lib/locale';
import { ErrorPanel } from '../../ui/panels';
import { ListRow, RowList } from '../../ui/RowList';
import { Section } from '../../ui/Section';
import { CrossRows } from '../crosses/CrossRows';
import { CountSowingButton } from './CountSowingButton';
import { FamilyTree } from './FamilyTree';
import { type GerminationFragment, type SowingDetailsFragment, usePlantFamilyQuery } from './propagation.generated';

const percent = new Intl.NumberFormat(LOCALE, { style: 'percent' });

function outcomeOf({ seedsSown, germinated }: SowingDetailsFragment): string {
  const sown = seedsSown.toLocaleString(LOCALE);
  return germinated === null
    ? plural(seedsSown, { one: '# seed sown, not counted yet', other: '# seeds sown, not counted yet' })
    : plural(germinated, { one: `# of ${sown} came up`, other: `# of ${sown} came up` });
}

function GerminationSection({ packet }: { packet: GerminationFragment }): ReactElement {
  const rate = packet.germinationRate !== null && (
    <Typography variant="h2" component="p" color="primary">
      {percent.format(packet.germinationRate)}
    </Typography>
  );
  return (
    <Section title={t`Germination`} action={rate}>
      <RowList>
        {packet.sowings.map((sowing) => (
          <ListRow
            key={sowing.id}
            title={sowing.isTest ? t`Test, ${{ date: formatDay(sowing.sownOn) }}` : formatDay(sowing.sownOn)}
            detail={outcomeOf(sowing)}
          >
            <CountSowingButton sowing={sowing} />
          </ListRow>
        ))}
      </RowList>
    </Section>
  );
}

/** Shows nothing for a plant that has no relatives and was never sown from. */
export function FamilySections({ plantId }: { plantId: string }): ReactElement | null {
  const { data, previousData, error, refetch } = usePlantFamilyQuery({ variables: { id: plantId } });
  const plant = (data ?? previousData)?.plant;
  if (error) return <ErrorPanel message={errorMessage(error, msg`Failed to load the family`)} onRetry={refetch} />;
  if (!plant) return null;
  return (
    <>
      {plant.sowings.length > 0 && <GerminationSection packet={plant} />}
      {(plant.childCount + plant.ancestors.length > 0 || plant.fromCross) && (
        <Section title={t`Family tree`}>
          <FamilyTree plant={plant} ancestors={plant.ancestors} />
        </Section>
      )}
      {plant.crosses.length > 0 && (
        <Section title={t`Crosses`}>
          <CrossRows crosses={plant.crosses} />
        </Section>
      )}
    </>
  );
}
