import { checks } from '@contract/checks';
import { msg, plural, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { useCollections } from '../../lib/useCollection';
import { checked } from '../../lib/validation';
import { FormSelect, FormTextField } from '../../ui/fields';
import { FormCheckbox } from '../../ui/FormCheckbox';
import { Modal } from '../../ui/Modal';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { SaveForm } from '../../ui/SaveForm';
import { SecretShown } from '../../ui/SecretShown';
import { useCreateApiTokenMutation } from './tokens.generated';

const schema = object({ name: checked(checks.tokenName) });
const START = { name: '', readOnly: false, careOnly: false, collectionId: '', days: '' };
const LIFETIMES = [7, 30, 90, 365];

export function NewTokenDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [create, { data }] = useCreateApiTokenMutation();
  const collections = useCollections().all.map(({ id: value, name: label }) => ({ value, label }));
  const lifetimes = LIFETIMES.map((days) => ({
    value: String(days),
    label: plural(days, { one: 'In # day', other: 'In # days' }),
  }));
  const showsEmpty = { select: { displayEmpty: true }, inputLabel: { shrink: true } };
  return (
    <Modal open size="sm" title={t`New API token`} onClose={onClose}>
      {data ? (
        <SecretShown label={t`Token`} value={data.createApiToken.token} onClose={onClose} />
      ) : (
        <SaveForm
          initialValues={START}
          schema={schema}
          fallback={msg`Failed to create the token`}
          onSave={async ({ days, ...input }) =>
            void (await create({ variables: { input: { ...input, expiresInDays: Number(days) || null } } }))
          }
        >
          {({ values }) => (
            <>
              <FormTextField name="name" label={t`What it is for`} placeholder={t`Greenhouse sensor`} />
              <FormSelect
                name="collectionId"
                label={t`Collection`}
                options={collections}
                emptyLabel={t`All my collections`}
                slotProps={showsEmpty}
              />
              <FormSelect
                name="days"
                label={t`Expires`}
                options={lifetimes}
                emptyLabel={t`Never`}
                slotProps={showsEmpty}
              />
              <FormCheckbox name="readOnly" label={t`Read-only`} />
              {!values.readOnly && (
                <FormCheckbox name="careOnly" label={t`It may log care and readings, and change nothing else`} />
              )}
              <ModalSubmit onCancel={onClose}>{t`Create token`}</ModalSubmit>
            </>
          )}
        </SaveForm>
      )}
    </Modal>
  );
}
