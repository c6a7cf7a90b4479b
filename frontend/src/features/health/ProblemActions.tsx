import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { ForEditors } from '../../ui/ForEditors';
import { useAnnounceDeleted } from '../bin/useRestore';
import {
  type ProblemDetailsFragment,
  useDeleteProblemMutation,
  useReopenProblemMutation,
  useReturnFromQuarantineMutation,
} from './health.generated';
import { CloseDialog, EditDialog, QuarantineDialog, TreatDialog } from './problemDialogs';
import { CHANGE_FAILED } from './ProblemFields';

const DIALOGS = { treat: TreatDialog, quarantine: QuarantineDialog, close: CloseDialog, edit: EditDialog };

export function ProblemActions({ problem }: { problem: ProblemDetailsFragment }): ReactElement {
  const { id, name, closedOn, quarantineCount, plantCount } = problem;
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const Dialog = dialog && DIALOGS[dialog];
  const navigate = useNavigate();
  const announceDeleted = useAnnounceDeleted();
  const [sendHome] = useReturnFromQuarantineMutation();
  const [reopen] = useReopenProblemMutation();
  const [remove] = useDeleteProblemMutation();

  function afterDeleting(): void {
    announceDeleted(t`Problem deleted`, [id]);
    void navigate(paths.problems, { replace: true });
  }
  const more = [
    !closedOn &&
      quarantineCount < plantCount && { label: t`Put in quarantine`, onClick: () => setDialog('quarantine') },
    quarantineCount > 0 && {
      label: t`Return from quarantine`,
      onClick: () => announce(sendHome({ variables: { id, input: {} } }), t`Quarantine ended`, CHANGE_FAILED),
    },
    { label: t`Edit`, onClick: () => setDialog('edit') },
    {
      label: t`Delete`,
      destructive: true,
      onClick: () => announce(remove({ variables: { id } }), afterDeleting, msg`Failed to delete the problem`),
    },
  ].filter((action) => action !== false);

  return (
    <ForEditors andCarers>
      {!closedOn && <Button variant="contained" onClick={() => setDialog('treat')}>{t`Treat`}</Button>}
      <ForEditors>
        {closedOn ? (
          <Button
            variant="outlined"
            onClick={() => announce(reopen({ variables: { id } }), t`Problem reopened`, CHANGE_FAILED)}
          >{t`Reopen`}</Button>
        ) : (
          <Button variant="outlined" onClick={() => setDialog('close')}>{t`It is over`}</Button>
        )}
        <ActionMenu subject={name} actions={more} />
      </ForEditors>
      {Dialog && <Dialog problem={problem} onClose={() => setDialog(undefined)} />}
    </ForEditors>
  );
}
