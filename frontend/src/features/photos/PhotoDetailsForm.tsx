import { checks, required } from '@contract/checks';
import { TAKEN_IN_FUTURE } from '@contract/photos';
import { msg, t } from '@lingui/core/macro';
import { type ReactElement, useState } from 'react';
import { object } from 'yup';
import { changesBetween } from '../../lib/changes';
import { checked } from '../../lib/validation';
import { FormTextField } from '../../ui/fields';
import { FormDayField } from '../../ui/FormDayField';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { SaveForm } from '../../ui/SaveForm';
import { toast } from '../../ui/toasts';
import { type AlbumPhotoFragment, type PhotoTargetFragment, useUpdatePhotoMutation } from './photos.generated';
import { PhotoTargetSearch } from './PhotoTargetSearch';

interface PhotoValues {
  caption: string;
  takenOn: string;
  plant: PhotoTargetFragment | null;
}

export const CAPTION_SCHEMA = object({
  caption: checked(checks.caption),
  takenOn: checked(required(msg`Date is required`)),
});

export function CaptionFields(): ReactElement {
  return (
    <>
      {' '}
      <FormTextField
        name="caption"
        label={t`Caption`}
        autoComplete="off"
        helperText={t`Never shown on the public page`}
      />
      <FormDayField name="takenOn" label={t`Taken on`} ifFuture={TAKEN_IN_FUTURE} />
    </>
  );
}

export function PhotoDetailsForm({ photo, onDone }: { photo: AlbumPhotoFragment; onDone: () => void }): ReactElement {
  const [update] = useUpdatePhotoMutation();
  // As the gardener saw them, so that only what they change is sent.
  const [before] = useState({ caption: photo.caption ?? '', takenOn: photo.takenOn });

  const save = async ({ plant, ...details }: PhotoValues): Promise<void> => {
    await update({ variables: { id: photo.id, input: { ...changesBetween(before, details), plantId: plant?.id } } });
    onDone();
    if (plant) toast.success(t`Photo moved to ${{ name: plant.displayName }}`);
  };

  return (
    <SaveForm<PhotoValues>
      initialValues={{ ...before, plant: null }}
      schema={CAPTION_SCHEMA}
      fallback={msg`Failed to change the photo`}
      onSave={save}
    >
      {({ values, setFieldValue }) => (
        <>
          <CaptionFields />
          <PhotoTargetSearch
            label={t`Move to another plant`}
            value={values.plant}
            onChange={(plant) => void setFieldValue('plant', plant)}
          />
          <ModalSubmit onCancel={onDone}>{t`Save`}</ModalSubmit>
        </>
      )}
    </SaveForm>
  );
}
