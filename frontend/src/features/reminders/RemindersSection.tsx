import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { formatInstantDay } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { useViewer } from '../../lib/useViewer';
import { CopyField } from '../../ui/CopyField';
import { ErrorPanel } from '../../ui/panels';
import { Section } from '../../ui/Section';
import { SelectField } from '../../ui/SelectField';
import { SettingSwitch } from '../../ui/SettingSwitch';
import { LinesSkeleton } from '../../ui/skeletons';
import { toast } from '../../ui/toasts';
import { useAssignees } from '../sharing/useAssignees';
import { hourOptions } from './hours';
import {
  useCreateCalendarFeedMutation,
  useRemindersQuery,
  useRemindOnlyOfMineMutation,
  useRevokeCalendarFeedMutation,
  useSetDailyEmailMutation,
} from './reminders.generated';

const complain = (error: unknown): void => toast.error(errorMessage(error, msg`Failed to change your reminders`));

function DailyEmail({ hour }: { hour: number | null | undefined }): ReactElement {
  const { email, timeZone } = useViewer();
  const [save] = useSetDailyEmailMutation();
  const choose = (value = 'off'): void =>
    void save({ variables: { hour: value === 'off' ? null : Number(value) } }).then(
      () => toast.success(value === 'off' ? t`Daily email is off` : t`Daily email is on`),
      complain,
    );
  return (
    <Stack spacing={1}>
      <SelectField
        label={t`Daily email`}
        options={[{ value: 'off', label: t`Off` }, ...hourOptions()]}
        value={String(hour ?? 'off')}
        onChange={choose}
      />
      <Typography variant="body2" color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
        {t`Goes to ${email} at the hour you choose, ${timeZone} time, on days when something is due.`}
      </Typography>
    </Stack>
  );
}

function CalendarFeed({ createdAt }: { createdAt: string | null | undefined }): ReactElement {
  const [url, setUrl] = useState<string>();
  const [create, creating] = useCreateCalendarFeedMutation();
  const [revoke, revoking] = useRevokeCalendarFeedMutation();
  const isBusy = creating.loading || revoking.loading;
  const about = createdAt
    ? t`On since ${{ date: formatInstantDay(createdAt) }}. A new address stops the old one.`
    : t`See your tasks in any calendar app that can subscribe to an address.`;
  return (
    <Stack spacing={1.5}>
      <div>
        <Typography variant="subtitle2" component="h3">
          {t`Calendar feed`}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {url
            ? t`Subscribe to this in your calendar app. It is shown only now, and anyone who has it can read your tasks.`
            : about}
        </Typography>
      </div>
      {url && <CopyField label={t`Feed address`} value={url} />}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        <Button
          variant="outlined"
          disabled={isBusy}
          onClick={() => void create().then(({ data }) => setUrl(data?.createCalendarFeed.url), complain)}
        >
          {createdAt ? t`New address` : t`Create feed`}
        </Button>
        {createdAt && (
          <Button color="error" disabled={isBusy} onClick={() => void revoke().then(() => setUrl(undefined), complain)}>
            {t`Revoke`}
          </Button>
        )}
      </Box>
    </Stack>
  );
}

function OnlyMine({ isOn }: { isOn: boolean }): ReactElement | null {
  const [save, { loading }] = useRemindOnlyOfMineMutation();
  if (useAssignees().length === 0 && !isOn) return null;
  return (
    <SettingSwitch
      label={t`Only my tasks`}
      hint={t`The email, the feed and notifications then leave out whatever is not assigned to you.`}
      checked={isOn}
      disabled={loading}
      onChange={(onlyMine) => void save({ variables: { onlyMine } }).catch(complain)}
    />
  );
}

export function RemindersSection(): ReactElement {
  const { data, previousData, error, refetch } = useRemindersQuery();
  const reminders = (data ?? previousData)?.reminders;
  return (
    <Section title={t`Reminders`}>
      {error ? (
        <ErrorPanel message={errorMessage(error, msg`Failed to fetch your reminders`)} onRetry={refetch} />
      ) : (
        !reminders && <LinesSkeleton />
      )}
      {reminders && (
        <Stack spacing={2.5} sx={{ pt: 0.5 }}>
          <DailyEmail hour={reminders.emailHour} />
          <CalendarFeed createdAt={reminders.feedCreatedAt} />
          <OnlyMine isOn={reminders.onlyMine} />
        </Stack>
      )}
    </Section>
  );
}
