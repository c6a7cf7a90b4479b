import { callChecks, WEBHOOK_EVENT_LABELS, type WebhookEvent } from '@contract/calling-out';
import { msg, t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { checked } from '../../lib/validation';
import { FormTextField } from '../../ui/fields';
import { Modal } from '../../ui/Modal';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { MultiSelect } from '../../ui/MultiSelect';
import { labelledOptions } from '../../ui/options';
import { SaveForm } from '../../ui/SaveForm';
import { SecretShown } from '../../ui/SecretShown';
import { useCreateWebhookMutation } from './webhooks.generated';

const SCHEMA = object({ url: checked((text) => callChecks.address(text.trim())) });
const START: { url: string; events: WebhookEvent[] } = { url: '', events: [] };

export function NewWebhookDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [create, { data }] = useCreateWebhookMutation();
  return (
    <Modal open size="sm" title={t`New webhook`} onClose={onClose}>
      {data ? (
        <SecretShown label={t`Signing secret`} value={data.createWebhook.secret} onClose={onClose} />
      ) : (
        <SaveForm
          initialValues={START}
          schema={SCHEMA}
          fallback={msg`Failed to change the webhook`}
          onSave={async (input) => void (await create({ variables: { input } }))}
        >
          {({ values, setFieldValue }) => (
            <>
              <FormTextField name="url" type="url" label={t`Address`} autoComplete="off" />
              <MultiSelect
                label={t`Only these events`}
                options={labelledOptions(WEBHOOK_EVENT_LABELS)}
                value={values.events}
                onChange={(events) => void setFieldValue('events', events)}
              />
              <Typography
                variant="body2"
                color="textSecondary"
              >{t`With none chosen, it is told of every event.`}</Typography>
              <ModalSubmit onCancel={onClose}>{t`Create webhook`}</ModalSubmit>
            </>
          )}
        </SaveForm>
      )}
    </Modal>
  );
}
