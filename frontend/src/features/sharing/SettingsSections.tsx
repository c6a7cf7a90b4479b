import { checks } from '@contract/checks';
import { msg, t } from '@lingui/core/macro';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { object } from 'yup';
import type { UpdateCollectionInput } from '../../lib/schema.generated';
import { checked } from '../../lib/validation';
import { announce } from '../../ui/announce';
import { FormTextField } from '../../ui/fields';
import { QrDisplay } from '../../ui/QrDisplay';
import { SaveForm } from '../../ui/SaveForm';
import { Section } from '../../ui/Section';
import { SettingSwitch } from '../../ui/SettingSwitch';
import { SubmitButton } from '../../ui/SubmitButton';
import { toast } from '../../ui/toasts';
import { type CollectionDetailsFragment, useUpdateCollectionMutation } from './sharing.generated';

const FAILED_TO_SAVE = msg`Failed to update the collection`;
const schema = object({ name: checked(checks.collectionName) });

export function NameSection({ collection }: { collection: CollectionDetailsFragment }): ReactElement {
  const [update] = useUpdateCollectionMutation();
  async function save(input: { name: string }): Promise<void> {
    await update({ variables: { input } });
    toast.success(t`Name saved`);
  }
  return (
    <Section title={t`Name`}>
      <SaveForm initialValues={{ name: collection.name }} schema={schema} fallback={FAILED_TO_SAVE} onSave={save}>
        <FormTextField name="name" label={t`Collection name`} />
        <SubmitButton sx={{ alignSelf: 'start' }}>{t`Save name`}</SubmitButton>
      </SaveForm>
    </Section>
  );
}

export function VisitorsSection({ collection }: { collection: CollectionDetailsFragment }): ReactElement {
  const { name, hasPublicPage, isPrivate, publicUrl } = collection;
  const [update, { loading }] = useUpdateCollectionMutation();
  const save = (input: UpdateCollectionInput): void =>
    announce(update({ variables: { input } }), t`Saved`, FAILED_TO_SAVE);
  return (
    <Section title={t`Visitors`}>
      <Stack spacing={2}>
        <SettingSwitch
          label={t`Make all plants private`}
          hint={t`The labels of plants and sources then open only for members. Each plant keeps its own setting for when you turn this off.`}
          checked={isPrivate}
          disabled={loading}
          onChange={(on) => save({ isPrivate: on })}
        />
        <SettingSwitch
          label={t`Public garden page`}
          hint={t`A searchable index of the public plants, under the collection's name, with a QR code for the gate.`}
          checked={hasPublicPage && !isPrivate}
          disabled={loading || isPrivate}
          onChange={(on) => save({ hasPublicPage: on })}
        />
        {publicUrl && !isPrivate && <QrDisplay url={publicUrl} name={name} />}
      </Stack>
    </Section>
  );
}
