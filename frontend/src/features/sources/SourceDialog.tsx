import { checks } from '@contract/checks';
import { FAILED } from '@contract/messages';
import { SOURCE_TYPE_LABELS, type SourceType } from '@contract/vocabulary';
import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { object } from 'yup';
import { paths } from '../../lib/paths';
import { checked } from '../../lib/validation';
import { FormSelect, FormTextField } from '../../ui/fields';
import { SubmitButton } from '../../ui/SubmitButton';
import { Modal, ModalActions } from '../../ui/Modal';
import { labelledOptions } from '../../ui/options';
import { SaveForm } from '../../ui/SaveForm';
import { toast } from '../../ui/toasts';
import { type SourceDetailsFragment, useCreateSourceMutation, useUpdateSourceMutation } from './sources.generated';
import { WebsiteField } from './WebsiteField';

interface SourceValues {
  name: string;
  type: SourceType;
  website: string;
}

const sourceSchema = object({
  name: checked(checks.sourceName),
  website: checked((value) => checks.website(value.trim())),
});

interface SourceDialogProps {
  open: boolean;
  onClose: () => void;
  /** The source to edit. Without one, the form creates a source. */
  source?: SourceDetailsFragment | undefined;
  defaultName?: string;
  /** Without it, creating a source leads to the list of sources. */
  onCreated?: (sourceId: string) => void;
}

export function SourceDialog({ open, onClose, source, defaultName = '', onCreated }: SourceDialogProps): ReactElement {
  const navigate = useNavigate();
  const [createSource] = useCreateSourceMutation();
  const [updateSource] = useUpdateSourceMutation();

  const save = async ({ name, type, website }: SourceValues): Promise<void> => {
    const input = { name: name.trim(), type, website: website.trim() || null };
    if (source) {
      await updateSource({ variables: { id: source.id, input } });
      toast.success(t`Source saved`);
      return onClose();
    }
    const { data } = await createSource({ variables: { input } });
    onClose();
    if (data && onCreated) return onCreated(data.createSource.id);
    toast.success(t`Source added`);
    await navigate(paths.sources, { replace: true });
  };

  return (
    <Modal open={open} onClose={onClose} title={source ? t`Edit Plant Source` : t`Add Plant Source`} size="sm" sheet>
      <SaveForm<SourceValues>
        initialValues={{
          name: source?.name ?? defaultName,
          type: source?.type ?? 'NURSERY',
          website: source?.website ?? '',
        }}
        schema={sourceSchema}
        fallback={source ? FAILED.updateSource : FAILED.createSource}
        onSave={save}
      >
        <FormTextField name="name" label={t`Name`} required autoComplete="off" />
        <FormSelect name="type" label={t`Type`} options={labelledOptions(SOURCE_TYPE_LABELS)} />
        <WebsiteField />
        <ModalActions>
          <Button color="inherit" onClick={onClose}>
            {t`Cancel`}
          </Button>
          <SubmitButton pendingLabel={t`Saving...`}>{source ? t`Save Source` : t`Create Source`}</SubmitButton>
        </ModalActions>
      </SaveForm>
    </Modal>
  );
}
