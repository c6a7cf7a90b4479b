import { skipToken } from '@apollo/client/react';
import { keysOf } from '@contract/keys';
import { GONE_STATUSES, PLANT_STATUS_LABELS } from '@contract/vocabulary';
import { plural } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { usePlantListQuery } from './plants.generated';
import type { PlantListParams } from './usePlantListParams';

/** How many plants the list leaves out for not being alive. Undefined until that is known. */
export function useGoneCount({ filter, isLivingOnly }: PlantListParams): number | undefined {
  const variables = { filter: { ...filter, statuses: GONE_STATUSES }, limit: 0, offset: 0 };
  return usePlantListQuery(isLivingOnly ? { variables } : skipToken).data?.plants.total;
}

export function GonePlants({ params }: { params: PlantListParams }): ReactElement | null {
  const count = useGoneCount(params);
  if (!count || !params.isLivingOnly) return null;
  return (
    <Button size="small" onClick={() => params.update({ status: keysOf(PLANT_STATUS_LABELS) })}>
      {plural(count, { one: 'Show # that is gone', other: 'Show # that are gone' })}
    </Button>
  );
}
