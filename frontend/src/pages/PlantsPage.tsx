import { t } from '@lingui/core/macro';
import { type ReactElement, Suspense } from 'react';
import { useNoteListing } from '../features/plants/listPlace';
import { PlantList } from '../features/plants/PlantList';
import { usePlantListParams } from '../features/plants/usePlantListParams';
import { TransferButtons } from '../features/transfer/TransferButtons';
import { lazyNamed } from '../lib/lazyNamed';
import { usePageTitle } from '../lib/usePageTitle';
import { PageHeader } from '../ui/PageHeader';
import { useSelection } from '../ui/useSelection';

const BulkBar = lazyNamed('BulkBar', () => import('../features/bulk/BulkBar'));

export function PlantsPage(): ReactElement {
  usePageTitle(t`My Plants`);
  const params = usePlantListParams();
  useNoteListing(params);
  const selection = useSelection();
  return (
    <>
      <PageHeader title={t`My Plants`} actions={<TransferButtons />} />
      <PlantList params={params} selection={selection} />
      <Suspense>{selection.ids.size > 0 && <BulkBar selection={selection} />}</Suspense>
    </>
  );
}
