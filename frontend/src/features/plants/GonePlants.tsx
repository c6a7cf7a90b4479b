import { keysOf } from '@contract/keys';
import { PLANT_STATUS_LABELS } from '@contract/vocabulary';
import { plural } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import type { PlantListParams } from './usePlantListParams';

/** Says how many plants the list leaves out for not being alive, and shows them on a tap. */
export function GonePlants({ count = 0, params }: { count?: number; params: PlantListParams }): ReactElement | null {
  if (count === 0) return null;
  return (
    <Button size="small" onClick={() => params.update({ status: keysOf(PLANT_STATUS_LABELS) })}>
      {plural(count, { one: 'Show # that is gone', other: 'Show # that are gone' })}
    </Button>
  );
}
