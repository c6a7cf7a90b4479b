import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { errorMessage, Refusal } from '../../lib/errors';
import { beginPush } from '../../lib/push';
import { toast } from '../../ui/toasts';
import { usePreparePushMutation, useSubscribeToPushMutation } from './channels.generated';

export function PushButton(): ReactElement {
  const [prepare] = usePreparePushMutation();
  const [subscribe] = useSubscribeToPushMutation();
  const [isBusy, setBusy] = useState(false);

  async function turnOn(): Promise<void> {
    const unable = new Refusal(
      t`This browser cannot get notifications here. They need HTTPS and, on an iPhone, the app on the Home Screen.`,
    );
    if (!('Notification' in window)) throw unable;
    // First, since a browser asks only straight after a tap.
    if ((await Notification.requestPermission()) !== 'granted') {
      throw new Refusal(t`The browser was not allowed to show notifications.`);
    }
    const key = (await prepare()).data?.preparePush ?? '';
    const { endpoint, keys } = (await beginPush(key).catch(() => undefined)) ?? {};
    if (!endpoint || !keys?.['p256dh'] || !keys['auth']) throw unable;
    await subscribe({ variables: { input: { endpoint, p256dh: keys['p256dh'], auth: keys['auth'] } } });
    toast.success(t`This device will be notified`);
  }

  function press(): void {
    setBusy(true);
    turnOn()
      .catch((error: unknown) => toast.error(errorMessage(error, msg`Failed to change your reminders`)))
      .finally(() => setBusy(false));
  }
  return <Button variant="outlined" loading={isBusy} onClick={press}>{t`Notify this device`}</Button>;
}
