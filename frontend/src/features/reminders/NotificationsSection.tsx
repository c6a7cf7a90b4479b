import { resultInWords } from '@contract/calling-out';
import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { timeAgo } from '../../lib/dates';
import { errorMessage, Refusal } from '../../lib/errors';
import { say } from '../../lib/language';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { ErrorPanel } from '../../ui/panels';
import { ListRow, RowList } from '../../ui/RowList';
import { Section } from '../../ui/Section';
import { SelectField } from '../../ui/SelectField';
import { deviceName } from '../profile/deviceName';
import {
  type ChannelFaceFragment,
  useChannelsQuery,
  useRemoveChannelMutation,
  useSetDigestHourMutation,
  useTestChannelMutation,
} from './channels.generated';
import { hourOptions } from './hours';
import { NOTIFIER_NAMES, NotifierDialog } from './NotifierDialog';
import { PushButton } from './PushButton';

const FAILED = msg`Failed to change your reminders`;

function ChannelRow({
  channel: { id, kind, name, lastTry, deliveredAt, isFailing },
}: {
  channel: ChannelFaceFragment;
}): ReactElement {
  const [test, { loading }] = useTestChannelMutation();
  const [remove] = useRemoveChannelMutation();
  const title = kind === 'PUSH' ? deviceName(name) : `${NOTIFIER_NAMES[kind]} · ${name}`;
  const trouble =
    lastTry && lastTry.outcome !== 'DELIVERED' && `${say(resultInWords(lastTry))} (${timeAgo(lastTry.at)})`;
  const delivered = deliveredAt ? t`Last delivered ${{ when: timeAgo(deliveredAt) }}` : t`Nothing delivered yet`;

  async function sendTest(): Promise<void> {
    const result = (await test({ variables: { id } })).data?.testChannel;
    if (result && result.outcome !== 'DELIVERED') throw new Refusal(say(resultInWords(result)));
  }
  const removeIt = (): void => announce(remove({ variables: { id } }), t`Removed`, FAILED);
  return (
    <ListRow
      title={title}
      detail={
        <Box component="span" sx={{ color: isFailing ? 'error.main' : undefined }}>
          {[trouble, delivered].filter(Boolean).join(' · ')}
        </Box>
      }
    >
      <Button loading={loading} onClick={() => announce(sendTest(), t`Test sent`, FAILED)}>{t`Send a test`}</Button>
      <ActionMenu subject={title} actions={[{ label: t`Remove`, destructive: true, onClick: removeIt }]} />
    </ListRow>
  );
}

export function NotificationsSection(): ReactElement {
  const query = useChannelsQuery();
  const data = query.data ?? query.previousData;
  const [setHour] = useSetDigestHourMutation();
  const [isAdding, setAdding] = useState(false);
  return (
    <Section title={t`Notifications`}>
      <Stack spacing={2} useFlexGap>
        <Typography variant="body2" color="textSecondary">
          {t`One message a day with what is still to do in your collections, and none if nothing is.`}
        </Typography>
        {query.error && (
          <ErrorPanel
            message={errorMessage(query.error, msg`Failed to fetch your reminders`)}
            onRetry={query.refetch}
          />
        )}
        {data && data.channels.length > 0 && (
          <>
            <RowList>
              {data.channels.map((channel) => (
                <ChannelRow key={channel.id} channel={channel} />
              ))}
            </RowList>
            <SelectField
              label={t`Notify me at`}
              options={hourOptions()}
              value={String(data.me.digestHour)}
              onChange={(hour) => announce(setHour({ variables: { hour: Number(hour) } }), t`Saved`, FAILED)}
            />
          </>
        )}
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
          <PushButton />
          <Button onClick={() => setAdding(true)}>{t`Add ntfy, Gotify or Apprise`}</Button>
        </Box>
      </Stack>
      {isAdding && <NotifierDialog onClose={() => setAdding(false)} />}
    </Section>
  );
}
