import type { ReactElement } from 'react';
import { BulkActions } from '../features/bulk/BulkActions';
import { BulkBar } from '../features/plants/BulkBar';
import { DeletePlantsButton } from '../features/plants/DeletePlantsButton';
import { PlantList } from '../features/plants/PlantList';
import { PrintLabelsButton } from '../features/plants/PrintLabelsButton';
import { TransferButtons } from '../features/transfer/TransferButtons';
import { usePageTitle } from '../lib/usePageTitle';
import { ForEditors } from '../ui/ForEditors';
import { PageHeader } from '../ui/PageHeader';
import { useSelection } from '../ui/useSelection';

export function PlantsPage(): ReactElement {
  usePageTitle('My Plants');
  const selection = useSelection();
  return (
    <>
      <PageHeader title="My Plants" actions={<TransferButtons />} />
      <PlantList selection={selection} />
      <BulkBar selection={selection}>
        {({ plantIds, onDone }) => (
          <>
            <ForEditors>
              <BulkActions plantIds={plantIds} onDone={onDone} />
            </ForEditors>
            <PrintLabelsButton plantIds={plantIds} />
            <DeletePlantsButton plantIds={plantIds} onDeleted={onDone} onMarkedDead={onDone} />
          </>
        )}
      </BulkBar>
    </>
  );
}
