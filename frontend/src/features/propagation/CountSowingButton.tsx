import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { formatDay } from '../../lib/dates';
import { useCanEdit } from '../../lib/useCollection';
import { announce } from '../../ui/announce';
import { FieldRow } from '../../ui/FieldRow';
import { Modal } from '../../ui/Modal';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { SaveForm } from '../../ui/SaveForm';
import { useAnnounceDeleted } from '../bin/useRestore';
import { CountField } from '../../ui/CountField';
import { type SowingDetailsFragment, useDeleteSowingMutation, useUpdateSowingMutation } from './propagation.generated';
import { numberOrNull, SOWING_SCHEMA } from './propagationValues';

export function CountSowingButton({ sowing }: { sowing: SowingDetailsFragment }): ReactElement | null {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const [update] = useUpdateSowingMutation();
  const [remove] = useDeleteSowingMutation();
  const announceDeleted = useAnnounceDeleted();
  if (!useCanEdit()) return null;

  const start = { seedsSown: String(sowing.seedsSown), germinated: String(sowing.germinated ?? '') };
  const save = async ({ seedsSown, germinated }: typeof start): Promise<void> => {
    const input = { seedsSown: Number(seedsSown), germinated: numberOrNull(germinated) };
    await update({ variables: { id: sowing.id, input } });
    close();
  };
  const forget = (): void =>
    announce(
      remove({ variables: { id: sowing.id } }),
      () => announceDeleted(t`Sowing deleted`, [sowing.id]),
      msg`Failed to delete the sowing`,
    );

  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        {sowing.germinated === null ? t({ message: 'Count', context: 'verb' }) : t`Recount`}
      </Button>
      <Modal open={open} onClose={close} title={t`Sown ${{ date: formatDay(sowing.sownOn) }}`} size="sm" sheet>
        <SaveForm
          initialValues={start}
          schema={SOWING_SCHEMA}
          fallback={msg`Failed to change the sowing`}
          onSave={save}
        >
          <FieldRow minWidth={130}>
            <CountField name="seedsSown" label={t`Seeds sown`} />
            <CountField name="germinated" label={t`Came up`} autoFocus />
          </FieldRow>
          <Button color="error" size="small" sx={{ alignSelf: 'start' }} onClick={forget}>
            {t`Delete this sowing, keeping its plants`}
          </Button>
          <ModalSubmit onCancel={close}>{t`Save`}</ModalSubmit>
        </SaveForm>
      </Modal>
    </>
  );
}
