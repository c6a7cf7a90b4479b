import { msg, t } from '@lingui/core/macro';
import MoreIcon from '@mui/icons-material/ExpandMore';
import Button from '@mui/material/Button';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { type ReactElement, useState } from 'react';
import { plantCount } from '../../lib/plantCount';
import { ForEditors } from '../../ui/ForEditors';
import { labelledOptions } from '../../ui/options';
import { ReportProblemDialog } from '../health/ReportProblemDialog';
import { KindIcon } from '../journal/KindIcon';
import { LogCareDialog } from '../journal/LogCareDialog';
import { PlantNames } from '../plants/PlantNames';
import { ScheduleDialog } from '../schedules/ScheduleDialog';
import type { BulkActionProps } from './bulkAction';
import { ChangePlantsDialog, type PlantChange } from './ChangePlantsDialog';
import { EditFieldsDialog } from './EditFieldsDialog';

type Action = PlantChange | 'log' | 'edit' | 'repot' | 'schedule' | 'problem';

const IN_MENU = {
  edit: msg`Edit fields`,
  repot: msg`Repot`,
  schedule: msg`Schedule care`,
  move: msg`Move`,
  tag: msg({ message: 'Tag', context: 'verb' }),
  status: msg`Set status`,
  problem: msg`Report a problem`,
};

function ActionDialog({ action, ...props }: BulkActionProps & { action: Action; onClose: () => void }): ReactElement {
  const { plantIds, onClose, onDone } = props;
  if (action === 'problem') return <ReportProblemDialog plantIds={plantIds} onClose={onClose} onSaved={onDone} />;
  if (action === 'edit' || action === 'repot') return <EditFieldsDialog isRepotting={action === 'repot'} {...props} />;
  if (action === 'schedule') {
    return (
      <ScheduleDialog plantIds={plantIds} onClose={onClose} onSaved={onDone}>
        <PlantNames plantIds={plantIds} />
      </ScheduleDialog>
    );
  }
  if (action !== 'log') return <ChangePlantsDialog change={action} {...props} />;
  const name = plantCount(plantIds.length);
  return (
    <LogCareDialog care={{ plantIds, name, kind: 'WATER' }} onClose={onClose} onSaved={onDone}>
      <PlantNames plantIds={plantIds} />
    </LogCareDialog>
  );
}

/** Care and changes for all the selected plants, each in one request. */
export function BulkActions(props: BulkActionProps): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [action, setAction] = useState<Action>();
  const start = (chosen: Action): void => {
    setAnchor(undefined);
    setAction(chosen);
  };
  return (
    <>
      <Button startIcon={<KindIcon kind="WATER" />} onClick={() => start('log')}>
        {t`Log care`}
      </Button>
      <ForEditors>
        <Button aria-haspopup="menu" endIcon={<MoreIcon />} onClick={(event) => setAnchor(event.currentTarget)}>
          {t`Change`}
        </Button>
      </ForEditors>
      <Menu anchorEl={anchor} open={anchor !== undefined} onClose={() => setAnchor(undefined)}>
        {labelledOptions(IN_MENU).map(({ value, label }) => (
          <MenuItem key={value} onClick={() => start(value)}>
            {label}
          </MenuItem>
        ))}
      </Menu>
      {action && <ActionDialog {...props} action={action} onClose={() => setAction(undefined)} />}
    </>
  );
}
