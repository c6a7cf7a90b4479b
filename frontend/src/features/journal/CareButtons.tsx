import { CARE_KINDS, CARE_WORDS, type CareKind } from '@contract/care';
import type { PlantStatus } from '@contract/vocabulary';
import { t } from '@lingui/core/macro';
import MoreIcon from '@mui/icons-material/ExpandMore';
import Button from '@mui/material/Button';
import ListItemIcon from '@mui/material/ListItemIcon';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { say } from '../../lib/language';
import { useCanCare } from '../../lib/useCollection';
import { toast } from '../../ui/toasts';
import { sowRequests, useOpensSowing } from '../plants/sowRequests';
import { announceLogged, careLabel, LOG_FAILED } from './announceLogged';
import { KindIcon } from './KindIcon';
import { LogCareDialog } from './LogCareDialog';
import { useLogCare } from './useLogCare';

/** These say nothing without a figure or some words. */
const NEEDS_DETAILS: readonly CareKind[] = ['HARVEST', 'MEASURE', 'NOTE'];

interface CareButtonsProps {
  plant: { id: string; displayName: string; status: PlantStatus };
  /** False for one that is seldom watered, such as a packet of seeds. */
  leadsWithWater: boolean;
}

/** Waters a plant in one tap, and logs any other care in two. */
export function CareButtons({ plant, leadsWithWater }: CareButtonsProps): ReactElement | null {
  const logCare = useLogCare();
  const opensSowing = useOpensSowing();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [writing, setWriting] = useState<CareKind>();
  if (!useCanCare()) return null;

  function log(kind: CareKind): void {
    setAnchor(undefined);
    if (opensSowing(kind, plant)) return sowRequests.set([{ packetId: plant.id }]);
    if (NEEDS_DETAILS.includes(kind)) return setWriting(kind);
    const label = careLabel(kind, 1, plant.displayName);
    logCare({ plantIds: [plant.id], kind }, label)
      .then((logged) => announceLogged(label, logged))
      .catch((error: unknown) => toast.error(errorMessage(error, LOG_FAILED)));
  }

  return (
    <>
      {leadsWithWater && (
        <Button variant="contained" startIcon={<KindIcon kind="WATER" />} onClick={() => log('WATER')}>
          {t`Water`}
        </Button>
      )}
      <Button
        variant="outlined"
        aria-haspopup="menu"
        endIcon={<MoreIcon />}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {t`Log care`}
      </Button>
      <Menu anchorEl={anchor} open={anchor !== undefined} onClose={() => setAnchor(undefined)}>
        {CARE_KINDS.filter((kind) => kind !== 'WATER' || !leadsWithWater).map((kind) => (
          <MenuItem key={kind} onClick={() => log(kind)}>
            <ListItemIcon>
              <KindIcon kind={kind} />
            </ListItemIcon>
            {say(CARE_WORDS[kind].done)}
            {NEEDS_DETAILS.includes(kind) && '…'}
          </MenuItem>
        ))}
      </Menu>
      {writing && (
        <LogCareDialog
          care={{ plantIds: [plant.id], name: plant.displayName, kind: writing }}
          onClose={() => setWriting(undefined)}
        />
      )}
    </>
  );
}
