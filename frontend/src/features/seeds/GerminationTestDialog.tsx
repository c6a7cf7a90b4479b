import { msg, t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { CountField } from '../../ui/CountField';
import { FieldRow } from '../../ui/FieldRow';
import { FormDialog } from '../../ui/FormDialog';
import { announceLogged } from '../journal/announceLogged';
import { useTestGerminationMutation, useUndoSowingMutation } from '../propagation/propagation.generated';
import { numberOrNull, SOWING_SCHEMA } from '../propagation/propagationValues';

const START = { seedsSown: '10', germinated: '' };

export function GerminationTestDialog({ packetId, onClose }: { packetId: string; onClose: () => void }): ReactElement {
  const [test] = useTestGerminationMutation();
  const [undo] = useUndoSowingMutation();
  async function save({ seedsSown, germinated }: typeof START): Promise<void> {
    const input = { seedsSown: Number(seedsSown), germinated: numberOrNull(germinated) };
    const id = (await test({ variables: { id: packetId, input } })).data?.testGermination.id;
    if (id) announceLogged(t`Test recorded`, { undo: () => undo({ variables: { id } }) });
  }
  return (
    <FormDialog
      title={t`Germination test`}
      initialValues={START}
      schema={SOWING_SCHEMA}
      fallback={msg`Failed to save the test`}
      onSave={save}
      onClose={onClose}
    >
      <Typography color="textSecondary">
        {t`If half of the seeds or more come up, the packet counts as good for a year. If fewer do, it counts as old.`}
      </Typography>
      <FieldRow minWidth={130}>
        <CountField name="seedsSown" label={t`Seeds sown`} />
        <CountField name="germinated" label={t`Came up`} helperText={t`Or count them later`} autoFocus />
      </FieldRow>
    </FormDialog>
  );
}
