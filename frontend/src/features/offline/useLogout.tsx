import { counted } from '@contract/wording';
import { type ReactElement, useState } from 'react';
import { signOut } from '../../lib/sessionClient';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { dropUnsent, useOutbox } from './outbox';

/** Logout takes unsent work with it, so it asks first if there is any. Render `warning`. */
export function useLogout(): { logOut: () => void; warning: ReactElement } {
  const outbox = useOutbox();
  const [isAsking, setAsking] = useState(false);
  const warning = (
    <ConfirmDialog
      open={isAsking}
      title="Log out and lose what is unsent?"
      confirmLabel="Log out anyway"
      onClose={() => setAsking(false)}
      onConfirm={() => void Promise.all(outbox.map(dropUnsent)).then(signOut)}
    >
      {counted(outbox.length, 'item')} on this device will never reach the server.
    </ConfirmDialog>
  );
  return { warning, logOut: () => (outbox.length > 0 ? setAsking(true) : signOut()) };
}
