import { callChecks, NOTIFIERS } from '@contract/calling-out';
import { msg, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { checked } from '../../lib/validation';
import { FormSelect, FormTextField } from '../../ui/fields';
import { FormDialog } from '../../ui/FormDialog';
import { useAddNotifierMutation } from './channels.generated';

type Notifier = (typeof NOTIFIERS)[number];

/* eslint-disable lingui/no-unlocalized-strings -- They are the names of programs */
export const NOTIFIER_NAMES: Record<Notifier, string> = { NTFY: 'ntfy', GOTIFY: 'Gotify', APPRISE: 'Apprise' };
/* eslint-enable lingui/no-unlocalized-strings */

const EXAMPLES: Record<Notifier, string> = {
  NTFY: 'https://ntfy.example.org/my-garden',
  GOTIFY: 'https://gotify.example.org',
  APPRISE: 'https://apprise.example.org/notify/garden',
};

const SCHEMA = object({
  address: checked((text) => callChecks.address(text.trim())),
  token: checked((text) => callChecks.token(text.trim())),
});
const START: { kind: Notifier; address: string; token: string } = { kind: 'NTFY', address: '', token: '' };

export function NotifierDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [add] = useAddNotifierMutation();
  return (
    <FormDialog
      title={t`Add a notifier`}
      initialValues={START}
      schema={SCHEMA}
      fallback={msg`Failed to change your reminders`}
      onSave={(input) => add({ variables: { input } })}
      onClose={onClose}
    >
      {({ values: { kind } }) => (
        <>
          <FormSelect
            name="kind"
            label={t`Notifier`}
            options={NOTIFIERS.map((value) => ({ value, label: NOTIFIER_NAMES[value] }))}
          />
          <FormTextField
            name="address"
            type="url"
            label={t`Address`}
            autoComplete="off"
            helperText={t`Such as ${{ example: EXAMPLES[kind] }}`}
          />
          <FormTextField
            name="token"
            label={kind === 'GOTIFY' ? t`Application token` : t`Access token (optional)`}
            autoComplete="off"
            helperText={t`Neither the address nor the token is shown again.`}
          />
        </>
      )}
    </FormDialog>
  );
}
