import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { dismissToast, openToasts, type Toast, type ToastAction } from './toasts';

/** Later toasts wait their turn, so that a burst of them does not cover the screen. */
const MAX_SHOWN = 3;

function ToastAlert({ id, severity, message, action, otherAction, durationMs }: Toast): ReactElement {
  const [isHeld, setHeld] = useState(false);

  useEffect(() => {
    if (isHeld) return undefined;
    const timer = setTimeout(() => dismissToast(id), durationMs);
    return () => clearTimeout(timer);
  }, [id, durationMs, isHeld]);

  const buttonFor = ({ label, onClick }: ToastAction): ReactElement => (
    <Button
      key={label}
      color="inherit"
      size="small"
      onClick={() => {
        dismissToast(id);
        onClick();
      }}
    >
      {label}
    </Button>
  );

  return (
    <Alert
      severity={severity}
      role={severity === 'error' ? 'alert' : 'status'}
      onClose={() => dismissToast(id)}
      action={action && [otherAction ?? [], action].flat().map(buttonFor)}
      onMouseMove={() => setHeld(true)}
      onMouseLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
      sx={{ alignItems: 'center', boxShadow: 4, pointerEvents: 'auto', '& .MuiAlert-action': { pt: 0 } }}
    >
      {message}
    </Alert>
  );
}

export function Toaster(): ReactElement {
  const toasts = useSyncExternalStore(openToasts.subscribe, openToasts.get);
  return (
    <Box
      aria-live="polite"
      sx={{
        position: 'fixed',
        zIndex: 'snackbar',
        left: 16,
        bottom: { xs: 'calc(80px + env(safe-area-inset-bottom))', sm: 24 },
        width: { xs: 'calc(100% - 32px)', sm: 380 },
        display: 'grid',
        gap: 1,
        pointerEvents: 'none',
        displayPrint: 'none',
        // A dialog's buttons are at its foot, and Close is at its top right.
        'body:has([role="dialog"]) &': {
          top: 'calc(8px + env(safe-area-inset-top))',
          bottom: 'auto',
          left: 8,
          maxWidth: 'calc(100% - 72px)',
          // The newest lies on top of the others, so that only the title is covered.
          '& > *': { gridArea: '1 / 1' },
        },
      }}
    >
      {toasts.slice(0, MAX_SHOWN).map((shown) => (
        <ToastAlert key={shown.id} {...shown} />
      ))}
    </Box>
  );
}
