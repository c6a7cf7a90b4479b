import Alert, { type AlertColor } from '@mui/material/Alert';
import AlertTitle from '@mui/material/AlertTitle';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';

interface NoticeProps {
  severity: AlertColor;
  title?: ReactNode;
  children: ReactNode;
}

export function Notice({ severity, title, children }: NoticeProps): ReactElement {
  return (
    <Alert severity={severity} role={severity === 'error' ? 'alert' : 'status'} sx={{ overflowWrap: 'anywhere' }}>
      {title && <AlertTitle>{title}</AlertTitle>}
      {children}
    </Alert>
  );
}

/** Shows nothing without a message. Scrolls into view, since the button that failed may be a screen away. */
export function ErrorNotice({ message }: { message?: string | undefined }): ReactElement | null {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [message]);

  if (!message) return null;
  return (
    <div ref={box} style={{ scrollMargin: 96 }}>
      <Notice severity="error">{message}</Notice>
    </div>
  );
}
