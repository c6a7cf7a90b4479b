import { msg, t } from '@lingui/core/macro';
import AddIcon from '@mui/icons-material/Add';
import CrossIcon from '@mui/icons-material/JoinInnerOutlined';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import { type ReactElement, useState } from 'react';
import { CrossDialog } from '../features/crosses/CrossDialog';
import { useCrossesQuery } from '../features/crosses/crosses.generated';
import { CrossRows } from '../features/crosses/CrossRows';
import { RecordsFrame } from '../features/records/RecordsFrame';
import { ForEditors } from '../ui/ForEditors';
import { PagedList, usePageWindow } from '../ui/PagedList';
import { EmptyPanel } from '../ui/panels';

export function CrossesPage(): ReactElement {
  const query = useCrossesQuery({ variables: usePageWindow() });
  const [isAdding, setAdding] = useState(false);
  const add = (
    <ForEditors>
      <Button variant="contained" startIcon={<AddIcon />} onClick={() => setAdding(true)}>{t`Record a cross`}</Button>
    </ForEditors>
  );
  const empty = (
    <EmptyPanel title={t`No crosses yet`} icon={<CrossIcon />}>
      {t`Record which plant you pollinated with which. Its seedlings then have both parents in their family tree.`}
    </EmptyPanel>
  );
  return (
    <RecordsFrame tab="crosses" actions={add}>
      <PagedList query={query} pageOf={(data) => data.crosses} failure={msg`Failed to load the crosses`} empty={empty}>
        {(crosses) => (
          <Paper variant="outlined" sx={{ p: { xs: 2, sm: 2.5 } }}>
            <CrossRows crosses={crosses} />
          </Paper>
        )}
      </PagedList>
      {isAdding && <CrossDialog onClose={() => setAdding(false)} />}
    </RecordsFrame>
  );
}
