import { checks } from '@contract/checks';
import { msg, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { useViewer } from '../../lib/useViewer';
import { checked } from '../../lib/validation';
import { FormTextField } from '../../ui/fields';
import { SaveForm } from '../../ui/SaveForm';
import { Section } from '../../ui/Section';
import { SubmitButton } from '../../ui/SubmitButton';
import { toast } from '../../ui/toasts';
import { EmailField, emailRule } from '../auth/EmailField';
import { IdentityCheck, useIdentityRule } from './IdentityCheck';
import { useUpdateProfileMutation } from './profile.generated';
import { TimeZoneField } from './TimeZoneField';

export function DetailsSection(): ReactElement {
  const viewer = useViewer();
  const [updateProfile] = useUpdateProfileMutation();
  const identityRule = useIdentityRule();
  const isNew = (email: string | undefined): boolean => email?.trim().toLowerCase() !== viewer.email.toLowerCase();

  const schema = object({
    name: checked(checks.personName),
    email: emailRule,
    timeZone: string().required(t`Choose a time zone`),
    currentPassword: string().when('email', { is: isNew, then: () => identityRule }),
  });

  return (
    <Section title={t`Your details`}>
      <SaveForm
        initialValues={{ name: viewer.name ?? '', email: viewer.email, timeZone: viewer.timeZone, currentPassword: '' }}
        schema={schema}
        fallback={msg`Failed to update profile`}
        onSave={async (values, { resetForm }) => {
          const { name, email, timeZone, currentPassword } = values;
          const newEmail = email.trim() !== viewer.email && { email: email.trim() };
          const input = { name: name.trim() || null, timeZone, ...newEmail, ...(isNew(email) && { currentPassword }) };
          await updateProfile({ variables: { input } });
          resetForm({ values: { ...values, currentPassword: '' } });
          toast.success(t`Profile saved`);
        }}
      >
        {({ values }) => (
          <>
            <FormTextField name="name" label={t`Full name`} autoComplete="name" sx={{ mt: 0.5 }} />
            <EmailField />
            {isNew(values.email) && (
              <IdentityCheck
                name="currentPassword"
                label={t`Your password`}
                helperText={t`Needed to change your email`}
              />
            )}
            <TimeZoneField />
            <SubmitButton pendingLabel={t`Saving...`} sx={{ alignSelf: 'start' }}>
              {t`Save details`}
            </SubmitButton>
          </>
        )}
      </SaveForm>
    </Section>
  );
}
