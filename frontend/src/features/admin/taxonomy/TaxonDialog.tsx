import { t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { say } from '../../../lib/language';
import { checked } from '../../../lib/validation';
import { FormTextField } from '../../../ui/fields';
import { ModalSubmit } from '../../../ui/ModalSubmit';
import { Modal } from '../../../ui/Modal';
import { SaveForm } from '../../../ui/SaveForm';
import { toast } from '../../../ui/toasts';
import { fullName, RANKS, type Taxon } from './ranks';
import { MOVE_WORDS, RANK_WORDS } from './rankWords';
import { TaxonPicker } from './TaxonPicker';
import { useTaxonChanges } from './useTaxonChanges';

export type TaxonAction = 'rename' | 'move' | 'merge' | 'delete';

interface FormProps {
  taxon: Taxon;
  /** What a merge suggests. */
  into?: Taxon | undefined;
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
      fallback={RANK_WORDS[taxon.rank].renameFailed}
      onSave={(names) =>
        rename(Object.fromEntries(Object.entries(names).map(([name, text]) => [name, text.trim() || null]))).then(
          onDone,
        )
      }
    >
      {nameFields.map(({ name, label }) => (
        <FormTextField key={name} name={name} label={say(label)} />
      ))}
      <ModalSubmit onCancel={onCancel}>{t`Rename`}</ModalSubmit>
    </SaveForm>
  );
}

function MoveForm({ taxon, onDone, onCancel }: FormProps): ReactElement {
  const { move } = useTaxonChanges(taxon);
  const { above = 'genus' } = RANKS[taxon.rank];
  const words = MOVE_WORDS[above === 'genus' ? 'species' : 'variety'];
  return (
    <SaveForm
      initialValues={{ parentId: '' }}
      schema={object({ parentId: string().required(say(words.choose)) })}
      fallback={words.failed}
      onSave={({ parentId }) => move(parentId).then(onDone)}
    >
      <Typography color="textSecondary">{say(words.effect)}</Typography>
      <TaxonPicker name="parentId" label={say(words.parent)} rank={above} exceptId={taxon.id} />
      <ModalSubmit onCancel={onCancel}>{t`Move`}</ModalSubmit>
    </SaveForm>
  );
}

function MergeForm({ taxon, into, onDone, onCancel }: FormProps): ReactElement {
  const { merge } = useTaxonChanges(taxon);
  const { id, rank } = taxon;
  return (
    <SaveForm
      initialValues={{ intoId: into?.id ?? '' }}
      schema={object({ intoId: string().required(say(RANK_WORDS[rank].chooseKept)) })}
      fallback={RANK_WORDS[taxon.rank].mergeFailed}
      onSave={({ intoId }) => merge(intoId).then(onDone)}
    >
      <Typography color="textSecondary">{say(RANK_WORDS[rank].onMerge)}</Typography>
      <TaxonPicker name="intoId" label={t`Merge into`} rank={rank} exceptId={id} initial={into} />
      <ModalSubmit onCancel={onCancel} color="error">
        {t`Merge`}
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
      fallback={RANK_WORDS[taxon.rank].deleteFailed}
      onSave={() => remove().then(onDone)}
    >
      <Typography color="textSecondary">{say(RANK_WORDS[taxon.rank].onDelete)}</Typography>
      <ModalSubmit onCancel={onCancel} color="error">
        {t`Delete`}
      </ModalSubmit>
    </SaveForm>
  );
}

const FORMS = { rename: RenameForm, move: MoveForm, merge: MergeForm, delete: DeleteForm };

interface TaxonDialogProps extends Pick<FormProps, 'taxon' | 'into'> {
  action: TaxonAction;
  onClose: () => void;
}

export function TaxonDialog({ action, taxon, into, onClose }: TaxonDialogProps): ReactElement {
  const Form = FORMS[action];
  const name = fullName(taxon);
  const { title, done } = {
    rename: { title: t`Rename ${name}`, done: t`Renamed ${name}` },
    move: { title: t`Move ${name}`, done: t`Moved ${name}` },
    merge: { title: t`Merge ${name}`, done: t`Merged ${name}` },
    delete: { title: t`Delete ${name}`, done: t`Deleted ${name}` },
  }[action];
  const finish = (): void => {
    toast.success(done);
    onClose();
  };
  return (
    <Modal open title={title} onClose={onClose}>
      <Form taxon={taxon} into={into} onDone={finish} onCancel={onClose} />
    </Modal>
  );
}
