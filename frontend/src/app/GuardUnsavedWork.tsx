import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type ReactElement, type ReactNode, useSyncExternalStore } from 'react';
import { discardAndLeave, heldExit, SCREEN, WorkScopes } from '../lib/unsavedWork';
import { useDebounced } from '../lib/useDebounced';
import { Modal, ModalActions } from '../ui/Modal';

const SCOPES = [SCREEN];
/** A form that moves on as it saves is held for a moment too, and that must not flash the question. */
const SETTLE_MS = 100;

function DiscardQuestion(): ReactElement | null {
  const exit = useSyncExternalStore(heldExit.subscribe, heldExit.get);
  const settled = useDebounced(exit, SETTLE_MS);
  const stay = (): void => heldExit.set(undefined);
  if (!exit || !settled) return null;
  return (
    <Modal open sheet size="sm" title={t`Discard your changes?`} onClose={stay}>
      <Typography color="textSecondary">{t`What you entered has not been saved.`}</Typography>
      <ModalActions>
        <Button color="error" onClick={discardAndLeave}>
          {t`Discard`}
        </Button>
        <Button variant="contained" autoFocus onClick={stay}>
          {t`Keep editing`}
        </Button>
      </ModalActions>
    </Modal>
  );
}

/** Asks before anything typed in `children` is dropped. */
export function GuardUnsavedWork({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      <WorkScopes value={SCOPES}>{children}</WorkScopes>
      <DiscardQuestion />
    </>
  );
}
