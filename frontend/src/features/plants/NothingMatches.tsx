import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { EmptyPanel } from '../../ui/panels';
import { GonePlants } from './GonePlants';
import type { PlantListParams } from './usePlantListParams';

export function NothingMatches({ params }: { params: PlantListParams }): ReactElement {
  const action = (
    <>
      {params.isNarrowed && <Button onClick={params.clearFilters}>{t`Clear search and filters`}</Button>}
      <GonePlants params={params} />
    </>
  );
  return <EmptyPanel title={t`No plants match`} action={action} />;
}
