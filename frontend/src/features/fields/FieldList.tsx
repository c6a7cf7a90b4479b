import { FIELD_KIND_LABELS } from '@contract/fields';
import { msg, t } from '@lingui/core/macro';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { say } from '../../lib/language';
import { plantCount } from '../../lib/plantCount';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { ListRow, RowList } from '../../ui/RowList';
import { toast } from '../../ui/toasts';
import { useAnnounceDeleted } from '../bin/useRestore';
import { FieldDialog } from './FieldDialog';
import { type FieldsInUseQuery, useDeleteFieldMutation, useOrderFieldsMutation } from './fieldEditing.generated';
import { MoveValuesDialog } from './MoveValuesDialog';

type Field = FieldsInUseQuery['fields'][number];

const FAILED = msg`Failed to change the field`;

const detailOf = ({ kind, unit, isPublic, isPinned, isInherited, plantCount: count }: Field): string =>
  [
    say(FIELD_KIND_LABELS[kind]),
    unit,
    plantCount(count),
    isPinned && t`pinned`,
    isInherited && t`inherited`,
    isPublic && t`public`,
  ]
    .filter(Boolean)
    .join(' · ');

export function FieldList({ fields }: { fields: readonly Field[] }): ReactElement {
  const [open, setOpen] = useState<{ dialog: 'edit' | 'merge' | 'turn' | 'delete'; field: Field }>();
  const close = (): void => setOpen(undefined);
  const [order] = useOrderFieldsMutation();
  const [remove] = useDeleteFieldMutation();
  const announceDeleted = useAnnounceDeleted();

  function move({ id }: Field, to: number): void {
    const ids = fields
      .map((each) => each.id)
      .filter((each) => each !== id)
      .toSpliced(to, 0, id);
    order({ variables: { ids } }).catch((error: unknown) => toast.error(errorMessage(error, FAILED)));
  }

  function confirmDelete({ id }: Field): void {
    close();
    announce(remove({ variables: { id } }), () => announceDeleted(t`Field deleted`, [id]), FAILED);
  }

  return (
    <>
      <RowList>
        {fields.map((field, at) => (
          <ListRow key={field.id} title={field.name} detail={detailOf(field)}>
            <ActionMenu
              subject={field.name}
              actions={[
                { label: t`Edit`, onClick: () => setOpen({ dialog: 'edit', field }) },
                at > 1 && { label: t`Move to the top`, onClick: (): void => move(field, 0) },
                at > 0 && { label: t`Move up`, onClick: (): void => move(field, at - 1) },
                at < fields.length - 1 && { label: t`Move down`, onClick: (): void => move(field, at + 1) },
                fields.length > 1 && {
                  label: t`Merge into another`,
                  onClick: (): void => setOpen({ dialog: 'merge', field }),
                },
                { label: t`Turn into locations, sources or tags`, onClick: () => setOpen({ dialog: 'turn', field }) },
                { label: t`Delete`, destructive: true, onClick: () => setOpen({ dialog: 'delete', field }) },
              ].filter((action) => action !== false)}
            />
          </ListRow>
        ))}
      </RowList>
      {open?.dialog === 'edit' && <FieldDialog field={open.field} onClose={close} />}
      {open?.dialog === 'turn' && <MoveValuesDialog field={open.field} onClose={close} />}
      {open?.dialog === 'merge' && (
        <MoveValuesDialog field={open.field} others={fields.filter(({ id }) => id !== open.field.id)} onClose={close} />
      )}
      {open?.dialog === 'delete' && (
        <ConfirmDialog
          open
          title={t`Delete this field?`}
          confirmLabel={t`Delete`}
          onConfirm={() => confirmDelete(open.field)}
          onClose={close}
        >
          {t`${{ name: open.field.name }} will go to the bin, with its value on each plant.`}
        </ConfirmDialog>
      )}
    </>
  );
}
