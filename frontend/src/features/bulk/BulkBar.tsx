import { plural, t } from '@lingui/core/macro';
import CloseIcon from '@mui/icons-material/Close';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { ForEditors } from '../../ui/ForEditors';
import { toast } from '../../ui/toasts';
import type { Selection } from '../../ui/useSelection';
import { DeletePlantsButton } from '../plants/DeletePlantsButton';
import { LeaveOut } from '../plants/PlantNames';
import { BulkActions } from './BulkActions';
import { PrintLabelsButton } from './PrintLabelsButton';

/** Floats at the foot of the list while any plant is selected. */
export function BulkBar({ selection }: { selection: Selection }): ReactElement {
  const plantIds = [...selection.ids];
  function leaveOut(gone: string[]): void {
    selection.set(gone, false);
    toast.info(
      plural(gone.length, {
        one: '# plant was deleted meanwhile, and is left out',
        other: '# plants were deleted meanwhile, and are left out',
      }),
    );
  }
  return (
    <Paper
      role="region"
      aria-label={t`Selected plants`}
      sx={{
        position: 'sticky',
        bottom: { xs: 'calc(76px + env(safe-area-inset-bottom))', sm: 20 },
        zIndex: 'fab',
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        justifyContent: 'center',
        width: 'fit-content',
        mx: 'auto',
        mt: 2,
        p: 0.75,
        borderColor: 'primary.main',
        boxShadow: 6,
      }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', mr: 1 }}>
        <IconButton aria-label={t`Clear selection`} onClick={selection.clear}>
          <CloseIcon />
        </IconButton>
        <Typography role="status" variant="subtitle2" component="p">
          {plural({ count: selection.ids.size }, { one: '# selected', other: '# selected' })}
        </Typography>
      </Box>
      <LeaveOut value={leaveOut}>
        <ForEditors andCarers>
          <BulkActions plantIds={plantIds} onDone={selection.clear} />
        </ForEditors>
        <PrintLabelsButton plantIds={plantIds} />
        <DeletePlantsButton plantIds={plantIds} onDeleted={selection.clear} onMarkedDead={selection.clear} />
      </LeaveOut>
    </Paper>
  );
}
