import { t } from '@lingui/core/macro';
import { type ReactElement, useRef, useState } from 'react';
import { ActionMenu } from '../../ui/ActionMenu';
import { ForEditors } from '../../ui/ForEditors';
import { AttachmentInput } from '../attachments/AttachmentInput';
import { CrossDialog } from '../crosses/CrossDialog';
import { ReportProblemDialog } from '../health/ReportProblemDialog';

/** What a collector may record about a plant, behind one button so that it is in nobody else's way. */
export function RecordMenu({ plant }: { plant: { id: string; displayName: string } }): ReactElement {
  const [dialog, setDialog] = useState<'problem' | 'cross' | 'parents'>();
  const chooser = useRef<HTMLInputElement>(null);
  const onClose = (): void => setDialog(undefined);
  const actions = [
    { label: t`Report a problem`, onClick: () => setDialog('problem') },
    { label: t`Record a cross`, onClick: () => setDialog('cross') },
    { label: t`Record its parents`, onClick: () => setDialog('parents') },
    { label: t`Attach a PDF`, onClick: () => chooser.current?.click() },
  ];
  return (
    <ForEditors>
      <ActionMenu label={t`Record more`} actions={actions} />
      <AttachmentInput ref={chooser} plantId={plant.id} />
      {dialog === 'problem' && <ReportProblemDialog plantIds={[plant.id]} onClose={onClose} />}
      {dialog === 'cross' && <CrossDialog parent={plant} onClose={onClose} />}
      {dialog === 'parents' && <CrossDialog seedling={plant} onClose={onClose} />}
    </ForEditors>
  );
}
