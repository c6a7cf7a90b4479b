import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { checked } from '../../../lib/validation';
import { FormTextField } from '../../../ui/fields';
import { ModalSubmit } from '../../../ui/ModalSubmit';
import { Modal } from '../../../ui/Modal';
import { SaveForm } from '../../../ui/SaveForm';
import { toast } from '../../../ui/toasts';
import { fullName, RANKS, type Taxon } from './ranks';
import { TaxonPicker } from './TaxonPicker';
import { useTaxonChanges } from './useTaxonChanges';

export type TaxonAction = 'Rename' | 'Move' | 'Merge' | 'Delete';

interface FormProps {
  taxon: Taxon;
  onDone: () => void;
  onCancel: () => void;
}

function RenameForm({ taxon, onDone, onCancel }: FormProps): ReactElement {
  const { rename } = useTaxonChanges(taxon);
  const { nameFields } = RANKS[taxon.rank];
  return (
    <SaveForm
      initialValues={taxon.names}
      schema={object(Object.fromEntries(nameFields.map(({ name, check }) => [name, checked(check)])))}
      fallback={`Failed to rename ${taxon.rank}`}
      onSave={(names) =>
        rename(Object.fromEntries(Object.entries(names).map(([name, text]) => [name, text.trim() || null]))).then(
          onDone,
        )
      }
    >
      {nameFields.map(({ name, label }) => (
        <FormTextField key={name} name={name} label={label} />
      ))}
      <ModalSubmit onCancel={onCancel}>Rename</ModalSubmit>
    </SaveForm>
  );
}

function MoveForm({ taxon, onDone, onCancel }: FormProps): ReactElement {
  const { move } = useTaxonChanges(taxon);
  const { above = 'genus', holds } = RANKS[taxon.rank];
  return (
    <SaveForm
      initialValues={{ parentId: '' }}
      schema={object({ parentId: string().required(`Choose a ${above}`) })}
      fallback={`Failed to move ${taxon.rank}`}
      onSave={({ parentId }) => move(parentId).then(onDone)}
    >
      <Typography color="textSecondary">Its {holds} move with it, and take the new name.</Typography>
      <TaxonPicker name="parentId" label={`New ${above}`} rank={above} exceptId={taxon.id} />
      <ModalSubmit onCancel={onCancel}>Move</ModalSubmit>
    </SaveForm>
  );
}

function MergeForm({ taxon, onDone, onCancel }: FormProps): ReactElement {
  const { merge } = useTaxonChanges(taxon);
  const { id, rank } = taxon;
  return (
    <SaveForm
      initialValues={{ intoId: '' }}
      schema={object({ intoId: string().required(`Choose the ${rank} to keep`) })}
      fallback={`Failed to merge ${rank}`}
      onSave={({ intoId }) => merge(intoId).then(onDone)}
    >
      <Typography color="textSecondary">
        Its {RANKS[rank].holds} go to the {rank} you choose, in every collection, and this one is removed. This cannot
        be undone.
      </Typography>
      <TaxonPicker name="intoId" label="Merge into" rank={rank} exceptId={id} />
      <ModalSubmit onCancel={onCancel} color="error">
        Merge
      </ModalSubmit>
    </SaveForm>
  );
}

function DeleteForm({ taxon, onDone, onCancel }: FormProps): ReactElement {
  const { remove } = useTaxonChanges(taxon);
  return (
    <SaveForm
      initialValues={{}}
      schema={object()}
      fallback={`Failed to delete ${taxon.rank}`}
      onSave={() => remove().then(onDone)}
    >
      <Typography color="textSecondary">
        It leaves the catalogue for everyone. A {taxon.rank} that is in use cannot be deleted, only merged.
      </Typography>
      <ModalSubmit onCancel={onCancel} color="error">
        Delete
      </ModalSubmit>
    </SaveForm>
  );
}

const FORMS = {
  Rename: { Form: RenameForm, done: 'Renamed' },
  Move: { Form: MoveForm, done: 'Moved' },
  Merge: { Form: MergeForm, done: 'Merged' },
  Delete: { Form: DeleteForm, done: 'Deleted' },
};

interface TaxonDialogProps {
  action: TaxonAction;
  taxon: Taxon;
  onClose: () => void;
}

export function TaxonDialog({ action, taxon, onClose }: TaxonDialogProps): ReactElement {
  const { Form, done } = FORMS[action];
  const finish = (): void => {
    toast.success(`${done} ${fullName(taxon)}`);
    onClose();
  };
  return (
    <Modal open title={`${action} ${fullName(taxon)}`} onClose={onClose}>
      <Form taxon={taxon} onDone={finish} onCancel={onClose} />
    </Modal>
  );
}
