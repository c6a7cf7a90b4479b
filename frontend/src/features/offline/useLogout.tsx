import { msg, plural, t } from '@lingui/core/macro';
import { type ReactElement, useState } from 'react';
import { say } from '../../lib/language';
import { dropUnsent, useOutbox } from '../../lib/offline/outbox';
import { signOut } from '../../lib/sessionClient';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { toast } from '../../ui/toasts';

const STILL_OPEN = msg`You are logged out on this device, but the server could not be told, so the session stays open until it expires. To end it now, sign in and go to Sessions on your Profile.`;
const NOTICE_MS = 20_000;

async function logOutAndReport(): Promise<void> {
  if (!(await signOut())) toast.info(say(STILL_OPEN), { durationMs: NOTICE_MS });
}

/** Logout takes unsent work with it, so it asks first if there is any. Render `warning`. */
export function useLogout(): { logOut: () => void; warning: ReactElement } {
  const outbox = useOutbox();
  const [isAsking, setAsking] = useState(false);
  const warning = (
    <ConfirmDialog
      open={isAsking}
      title={t`Log out and lose what is unsent?`}
      confirmLabel={t`Log out anyway`}
      onClose={() => setAsking(false)}
      onConfirm={() => void Promise.all(outbox.map(dropUnsent)).then(logOutAndReport)}
    >
      {plural(
        { count: outbox.length },
        {
          one: '# item on this device will never reach the server.',
          other: '# items on this device will never reach the server.',
        },
      )}
    </ConfirmDialog>
  );
  return { warning, logOut: () => (outbox.length > 0 ? setAsking(true) : void logOutAndReport()) };
}
