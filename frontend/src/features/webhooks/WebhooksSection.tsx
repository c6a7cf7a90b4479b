import { resultInWords } from '@contract/calling-out';
import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { timeAgo } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { say } from '../../lib/language';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { ErrorPanel } from '../../ui/panels';
import { ListRow, RowList } from '../../ui/RowList';
import { Section } from '../../ui/Section';
import { DeliveriesDialog } from './DeliveriesDialog';
import { NewWebhookDialog } from './NewWebhookDialog';
import { useDeleteWebhookMutation, useWebhooksQuery, type WebhooksQuery } from './webhooks.generated';

type Webhook = WebhooksQuery['webhooks'][number];

const detailOf = ({ events, lastTry }: Webhook): string =>
  [events.join(', ') || t`Every event`, lastTry && `${say(resultInWords(lastTry))} (${timeAgo(lastTry.at)})`]
    .filter(Boolean)
    .join(' · ');

export function WebhooksSection(): ReactElement {
  const { data, previousData, error, refetch } = useWebhooksQuery();
  const [remove] = useDeleteWebhookMutation();
  const [dialog, setDialog] = useState<{ isAdding?: true; opened?: Webhook; doomed?: Webhook }>({});
  const close = (): void => setDialog({});
  function deleteIt({ id }: Webhook): void {
    announce(remove({ variables: { id } }), t`Webhook deleted`, msg`Failed to change the webhook`);
    close();
  }
  const { isAdding, opened, doomed } = dialog;
  return (
    <Section
      title={t`Webhooks`}
      action={<Button onClick={() => setDialog({ isAdding: true })}>{t`New webhook`}</Button>}
    >
      <Typography variant="body2" color="textSecondary" sx={{ mb: 1.5 }}>
        {t`A webhook tells another program, such as Home Assistant, what happens in this collection.`}
      </Typography>
      {error && <ErrorPanel message={errorMessage(error, msg`Failed to load the webhooks`)} onRetry={refetch} />}
      <RowList>
        {(data ?? previousData)?.webhooks.map((webhook) => (
          <ListRow key={webhook.id} title={webhook.origin} detail={detailOf(webhook)}>
            <Button onClick={() => setDialog({ opened: webhook })}>{t`Deliveries`}</Button>
            <ActionMenu
              subject={webhook.origin}
              actions={[{ label: t`Delete`, destructive: true, onClick: () => setDialog({ doomed: webhook }) }]}
            />
          </ListRow>
        ))}
      </RowList>
      {isAdding && <NewWebhookDialog onClose={close} />}
      {opened && <DeliveriesDialog webhook={opened} onClose={close} />}
      {doomed && (
        <ConfirmDialog
          open
          title={t`Delete this webhook?`}
          confirmLabel={t`Delete`}
          onConfirm={() => deleteIt(doomed)}
          onClose={close}
        >
          {t`Events that it has not been sent yet are dropped. This cannot be undone.`}
        </ConfirmDialog>
      )}
    </Section>
  );
}
