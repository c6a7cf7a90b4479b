import { checks } from '@contract/checks';
import { msg, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { object } from 'yup';
import type { UpdateWishInput } from '../../lib/schema.generated';
import { checked } from '../../lib/validation';
import { FormTextField } from '../../ui/fields';
import { FormDialog } from '../../ui/FormDialog';
import { VarietyField } from '../plants/VarietyField';
import { SourcePicker } from '../sources/SourcePicker';
import { useCreateWishMutation, useUpdateWishMutation, type WishFaceFragment } from './wishlist.generated';

/** Named as in a plant's form, whose variety field fills in the name. */
interface Values extends Pick<WishFaceFragment, 'variety' | 'source'> {
  displayName: string;
  note: string;
}

const SCHEMA = object({ displayName: checked(checks.displayName), note: checked(checks.notes) });

const inputOf = ({ displayName, note, variety, source }: Partial<Values>): UpdateWishInput => ({
  name: displayName,
  note,
  plantVarietyId: variety && variety.id,
  sourceId: source && source.id,
});

export function WishDialog({ wish, onClose }: { wish?: WishFaceFragment; onClose: () => void }): ReactElement {
  const [create] = useCreateWishMutation();
  const [update] = useUpdateWishMutation();
  const start: Values = {
    displayName: wish?.name ?? '',
    note: wish?.note ?? '',
    variety: wish?.variety ?? null,
    source: wish?.source ?? null,
  };
  const save = (values: Values, changed: Partial<Values>): Promise<unknown> =>
    wish
      ? update({ variables: { id: wish.id, input: inputOf(changed) } })
      : create({ variables: { input: { ...inputOf(values), name: values.displayName } } });
  return (
    <FormDialog
      title={wish ? t`Edit wish` : t`Add a wish`}
      initialValues={start}
      schema={SCHEMA}
      fallback={msg`Failed to save the wish`}
      onSave={save}
      onClose={onClose}
    >
      {({ values, setFieldValue }) => (
        <>
          <FormTextField name="displayName" label={t`Name`} autoComplete="off" autoFocus />
          <VarietyField />
          <SourcePicker
            value={values.source}
            onChange={(source) => void setFieldValue('source', source)}
            helperText={t`Where it can be had`}
          />
          <FormTextField name="note" label={t`Note`} multiline minRows={2} />
        </>
      )}
    </FormDialog>
  );
}
