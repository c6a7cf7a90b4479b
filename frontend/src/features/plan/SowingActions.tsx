import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { useAnnounceDeleted } from '../bin/useRestore';
import { EditSowingDialog } from './EditSowingDialog';
import {
  type PlannedDetailsFragment,
  useDeletePlannedSowingsMutation,
  useUpdatePlannedSowingMutation,
} from './plan.generated';
import { SAVE_FAILED } from './planWords';
import { RepeatDialog } from './RepeatDialog';

export function SowingActions({
  sowing,
  onDeleted,
}: {
  sowing: PlannedDetailsFragment;
  onDeleted: () => void;
}): ReactElement {
  const { id, name, isDropped } = sowing;
  const [dialog, setDialog] = useState<'edit' | 'repeat'>();
  const close = (): void => setDialog(undefined);
  const [update] = useUpdatePlannedSowingMutation();
  const [remove] = useDeletePlannedSowingsMutation();
  const announceDeleted = useAnnounceDeleted();
  function deleted(): void {
    announceDeleted(t`Took ${name} out of the plan`, [id]);
    onDeleted();
  }
  const actions = [
    {
      label: isDropped ? t`Take it up again` : t`Give it up`,
      onClick: () =>
        announce(
          update({ variables: { id, input: { isDropped: !isDropped } } }),
          isDropped ? t`Its tasks are back` : t`Given up`,
          SAVE_FAILED,
        ),
    },
    {
      label: t`Delete`,
      destructive: true,
      onClick: () => announce(remove({ variables: { ids: [id] } }), deleted, SAVE_FAILED),
    },
  ];
  return (
    <>
      <Button variant="outlined" onClick={() => setDialog('edit')}>{t`Edit`}</Button>
      <Button variant="outlined" onClick={() => setDialog('repeat')}>
        {t({ message: 'Repeat', context: 'verb' })}
      </Button>
      <ActionMenu subject={name} actions={actions} />
      {dialog === 'edit' && <EditSowingDialog sowing={sowing} onClose={close} />}
      {dialog === 'repeat' && <RepeatDialog sowing={sowing} onClose={close} />}
    </>
  );
}
