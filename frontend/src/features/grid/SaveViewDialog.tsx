import { viewChecks } from '@contract/grid';
import { msg, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { checked } from '../../lib/validation';
import { FormSwitch, FormTextField } from '../../ui/fields';
import { ForEditors } from '../../ui/ForEditors';
import { Modal } from '../../ui/Modal';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { SaveForm } from '../../ui/SaveForm';
import { toast } from '../../ui/toasts';
import type { PlantListParams } from '../plants/usePlantListParams';
import { useCreateViewMutation, useUpdateViewMutation, type ViewDetailsFragment } from './views.generated';

export const VIEW_NOT_SAVED = msg`Failed to save the view`;
export const VIEW_SCHEMA = object({ name: checked(viewChecks.name) });

type Values = Pick<ViewDetailsFragment, 'name' | 'isShared'>;

/** Saves the list as it is now, and makes that the open view. */
export function useSaveNewView(params: PlantListParams): (values: Values) => Promise<ViewDetailsFragment | undefined> {
  const [create] = useCreateViewMutation();
  return async (values) => {
    const view = (await create({ variables: { input: { ...values, address: params.viewQuery } } })).data?.createView;
    params.update({ saved: view?.id }, { replace: true });
    return view;
  };
}

interface SaveViewDialogProps {
  params: PlantListParams;
  /** The one to rename, if it is not a new one. */
  view?: ViewDetailsFragment;
  onClose: () => void;
}

export function SaveViewDialog({ params, view, onClose }: SaveViewDialogProps): ReactElement {
  const saveNew = useSaveNewView(params);
  const [update] = useUpdateViewMutation();

  async function save(input: Values): Promise<void> {
    await (view ? update({ variables: { id: view.id, input } }) : saveNew(input));
    toast.success(t`Saved ${{ name: input.name }}`);
    onClose();
  }

  return (
    <Modal open size="sm" title={view ? t`Rename or share` : t`Save as a new view`} onClose={onClose}>
      <SaveForm
        initialValues={{ name: view?.name ?? '', isShared: view?.isShared ?? false }}
        schema={VIEW_SCHEMA}
        fallback={VIEW_NOT_SAVED}
        onSave={save}
      >
        <FormTextField
          name="name"
          label={t`Name`}
          autoFocus
          helperText={t`A view keeps the columns, filters, sort and groups.`}
        />
        <ForEditors>
          <FormSwitch name="isShared" label={t`For all members`} />
        </ForEditors>
        <ModalSubmit onCancel={onClose}>{t`Save`}</ModalSubmit>
      </SaveForm>
    </Modal>
  );
}
