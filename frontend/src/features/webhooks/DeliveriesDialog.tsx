import { resultInWords } from '@contract/calling-out';
import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { formatInstant, timeAgo } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { say } from '../../lib/language';
import { announce } from '../../ui/announce';
import { Modal } from '../../ui/Modal';
import { ErrorNotice } from '../../ui/Notice';
import { Pagination } from '../../ui/Pagination';
import { ListRow, RowList } from '../../ui/RowList';
import {
  usePingWebhookMutation,
  useResendWebhookDeliveryMutation,
  useWebhookDeliveriesQuery,
  type WebhookDeliveriesQuery,
} from './webhooks.generated';

const PER_PAGE = 20;
const LOOK_EVERY_MS = 3000;
const FAILED = msg`Failed to change the webhook`;

function stateOf({
  lastTry,
  nextTryAt,
  createdAt,
}: WebhookDeliveriesQuery['webhookDeliveries']['items'][number]): string {
  const next = nextTryAt && (lastTry ? t`Next try ${{ when: timeAgo(nextTryAt) }}` : t`Waiting`);
  return [formatInstant(createdAt), lastTry && say(resultInWords(lastTry)), next].filter(Boolean).join(' · ');
}

export function DeliveriesDialog({
  webhook,
  onClose,
}: {
  webhook: { id: string; origin: string };
  onClose: () => void;
}): ReactElement {
  const [page, setPage] = useState(1);
  const variables = { webhookId: webhook.id, limit: PER_PAGE, offset: (page - 1) * PER_PAGE };
  const { data, previousData, error } = useWebhookDeliveriesQuery({ variables, pollInterval: LOOK_EVERY_MS });
  const deliveries = (data ?? previousData)?.webhookDeliveries;
  const [ping] = usePingWebhookMutation();
  const [resend] = useResendWebhookDeliveryMutation();
  const queue = (sending: Promise<unknown>): void => announce(sending, t`It is on its way`, FAILED);
  return (
    <Modal open title={t`Deliveries to ${{ address: webhook.origin }}`} onClose={onClose}>
      <Stack spacing={2} useFlexGap>
        <Button
          variant="outlined"
          onClick={() => queue(ping({ variables: { id: webhook.id } }))}
          sx={{ alignSelf: 'start' }}
        >
          {t`Send a test`}
        </Button>
        <ErrorNotice message={error && errorMessage(error, msg`Failed to load the webhooks`)} />
        {deliveries?.total === 0 && <Typography color="textSecondary">{t`Nothing delivered yet`}</Typography>}
        <RowList>
          {deliveries?.items.map((delivery) => (
            <ListRow key={delivery.id} title={delivery.type} detail={stateOf(delivery)}>
              <Button onClick={() => queue(resend({ variables: { id: delivery.id } }))}>{t`Resend`}</Button>
            </ListRow>
          ))}
        </RowList>
        <Pagination page={page} pageSize={PER_PAGE} total={deliveries?.total ?? 0} onChange={setPage} />
      </Stack>
    </Modal>
  );
}
