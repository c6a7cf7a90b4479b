import { t } from '@lingui/core/macro';
import { type ReactElement, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { ActionMenu } from '../../ui/ActionMenu';
import { ForEditors } from '../../ui/ForEditors';
import { AttachmentInput } from '../attachments/AttachmentInput';
import { CrossDialog } from '../crosses/CrossDialog';
import { ReportProblemDialog } from '../health/ReportProblemDialog';
import { PositionDialog } from '../map/PositionDialog';

/** What a collector may record about a plant, behind one button so that it is in nobody else's way. */
export function RecordMenu({ plant }: { plant: { id: string; displayName: string } }): ReactElement {
  const chooser = useRef<HTMLInputElement>(null);
  const [dialog, setDialog] = useState<'problem' | 'cross' | 'parents' | 'position'>();
  const navigate = useNavigate();
  const onClose = (): void => setDialog(undefined);
  const actions = [
    { label: t`Report a problem`, onClick: () => setDialog('problem') },
    { label: t`Record a cross`, onClick: () => setDialog('cross') },
    { label: t`Record its parents`, onClick: () => setDialog('parents') },
    { label: t`Attach a PDF`, onClick: () => chooser.current?.click() },
    { label: t`Put it on the map`, onClick: () => void navigate(paths.plantOnMap(plant.id)) },
    { label: t`Record its position`, onClick: () => setDialog('position') },
  ];
  return (
    <ForEditors>
      <ActionMenu label={t`Record more`} actions={actions} />
      <AttachmentInput ref={chooser} plantId={plant.id} />
      {dialog === 'problem' && <ReportProblemDialog plantIds={[plant.id]} onClose={onClose} />}
      {dialog === 'cross' && <CrossDialog parent={plant} onClose={onClose} />}
      {dialog === 'parents' && <CrossDialog seedling={plant} onClose={onClose} />}
      {dialog === 'position' && <PositionDialog plantId={plant.id} onClose={onClose} />}
    </ForEditors>
  );
}
