import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import { type ReactElement, useState } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { formatDay } from '../../lib/dates';
import { paths } from '../../lib/paths';
import { useCanCare } from '../../lib/useCollection';
import { Facts } from '../../ui/Facts';
import { Section } from '../../ui/Section';
import { yieldWords } from '../journal/amounts';
import { LogCareDialog } from '../journal/LogCareDialog';
import { useUnitSystem } from '../journal/unitSystem';
import { useOpenLabels } from '../labels/handOver';
import { usePlantNamesQuery } from '../plants/plants.generated';
import type { PlannedDetailsFragment } from './plan.generated';

const SHOWN_PLANTS = 12;

/** The plants that a sowing has made, and what they have yielded. */
export function GrownSection({ sowing: { name, outcome } }: { sowing: PlannedDetailsFragment }): ReactElement {
  const { plantIds, harvests, lastHarvestOn } = outcome;
  const [isLogging, setLogging] = useState(false);
  const [system, openLabels, canCare] = [useUnitSystem(), useOpenLabels(), useCanCare()];
  const { data, previousData } = usePlantNamesQuery({ variables: { ids: plantIds, limit: SHOWN_PLANTS } });
  const more = plantIds.length - SHOWN_PLANTS;
  const plants = (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: '4px 16px' }}>
      {(data ?? previousData)?.plants.items.map(({ id, displayName }) => (
        <Link key={id} component={RouterLink} to={paths.plant(id)}>
          {displayName}
        </Link>
      ))}
      {more > 0 && t`and ${more} more`}
    </Box>
  );
  return (
    <Section title={t`Outcome`}>
      <Facts
        facts={[
          [t`Plants`, plantIds.length > 0 ? plants : t`None is growing now`],
          [t`Yield`, harvests > 0 && yieldWords(outcome, system)],
          [t`Last harvest`, lastHarvestOn && formatDay(lastHarvestOn)],
        ]}
      />
      {plantIds.length > 0 && (
        <>
          {canCare && <Button onClick={() => setLogging(true)}>{t`Log a harvest`}</Button>}
          <Button onClick={() => openLabels(plantIds)}>{t`Print labels`}</Button>
        </>
      )}
      {/* On one plant, since an amount that is logged for several counts for each. */}
      {isLogging && (
        <LogCareDialog
          care={{ plantIds: plantIds.slice(0, 1), name, kind: 'HARVEST' }}
          onClose={() => setLogging(false)}
        />
      )}
    </Section>
  );
}
