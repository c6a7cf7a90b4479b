import { t } from '@lingui/core/macro';
import { type ReactElement, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { useToday } from '../../lib/useViewer';
import { ActionMenu } from '../../ui/ActionMenu';
import { ForEditors } from '../../ui/ForEditors';
import { AttachmentInput } from '../attachments/AttachmentInput';
import { CrossDialog } from '../crosses/CrossDialog';
import { ReportProblemDialog } from '../health/ReportProblemDialog';
import { PositionDialog } from '../map/PositionDialog';
import { NewSowingDialog } from '../plan/NewSowingDialog';
import type { PlantDetailsFragment } from '../plants/plants.generated';
import { PacketDialog } from '../seeds/PacketDialog';

/** What a collector may record about a plant, behind one button so that it is in nobody else's way. */
export function RecordMenu({ plant }: { plant: PlantDetailsFragment }): ReactElement {
  const [dialog, setDialog] = useState<'problem' | 'cross' | 'parents' | 'position' | 'seed' | 'plan'>();
  const today = useToday();
  const crop = { variety: plant.variety, displayName: plant.variety?.localName ?? plant.displayName };
  const chooser = useRef<HTMLInputElement>(null);
  const navigate = useNavigate();
  const onClose = (): void => setDialog(undefined);
  const ofGrown = [
    { label: t`Save seed`, onClick: () => setDialog('seed') },
    { label: t`Plan a sowing`, onClick: () => setDialog('plan') },
  ];
  const actions = [
    { label: t`Report a problem`, onClick: () => setDialog('problem') },
    { label: t`Record a cross`, onClick: () => setDialog('cross') },
    { label: t`Record its parents`, onClick: () => setDialog('parents') },
    { label: t`Attach a PDF`, onClick: () => chooser.current?.click() },
    { label: t`Put it on the map`, onClick: () => void navigate(paths.plantOnMap(plant.id)) },
    { label: t`Record its position`, onClick: () => setDialog('position') },
    ...(plant.status === 'SEED' ? [] : ofGrown),
  ];
  return (
    <ForEditors>
      <ActionMenu label={t`Record more`} actions={actions} />
      <AttachmentInput ref={chooser} plantId={plant.id} />
      {dialog === 'problem' && <ReportProblemDialog plantIds={[plant.id]} onClose={onClose} />}
      {dialog === 'cross' && <CrossDialog parent={plant} onClose={onClose} />}
      {dialog === 'parents' && <CrossDialog seedling={plant} onClose={onClose} />}
      {dialog === 'position' && <PositionDialog plantId={plant.id} onClose={onClose} />}
      {dialog === 'seed' && (
        <PacketDialog parentId={plant.id} start={{ ...crop, packetYear: today.slice(0, 4) }} onClose={onClose} />
      )}
      {dialog === 'plan' && <NewSowingDialog crop={crop} onClose={onClose} />}
    </ForEditors>
  );
}
