import { t } from '@lingui/core/macro';
import ErrorIcon from '@mui/icons-material/ErrorOutlineOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { isCutOff, isKeptOffline, useSignal } from '../lib/signal';

interface EmptyPanelProps {
  title: string;
  icon?: ReactNode;
  /** The next step. */
  action?: ReactNode;
  children?: ReactNode;
}

export function EmptyPanel({ title, icon, action, children }: EmptyPanelProps): ReactElement {
  return (
    <Stack
      spacing={1.5}
      sx={{
        alignItems: 'center',
        px: 2,
        py: { xs: 4, sm: 6 },
        border: '1px dashed',
        borderColor: 'divider',
        borderRadius: '16px',
        textAlign: 'center',
        overflowWrap: 'anywhere',
      }}
    >
      {icon && <Box sx={{ color: 'primary.main', '& .MuiSvgIcon-root': { fontSize: 48 } }}>{icon}</Box>}
      <Typography variant="h5" component="h2">
        {title}
      </Typography>
      {children && <Box sx={{ maxWidth: 460, color: 'text.secondary' }}>{children}</Box>}
      {action && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 1, pt: 1 }}>{action}</Box>
      )}
    </Stack>
  );
}

interface ErrorPanelProps {
  title?: string;
  message?: string;
  onRetry?: () => unknown;
}

export function ErrorPanel({ title = t`Something went wrong`, message, onRetry }: ErrorPanelProps): ReactElement {
  // A retry that fails again shows in this same panel, so its rejection needs no other handling.
  const retry = (): void => void Promise.resolve(onRetry?.()).catch(() => undefined);
  // The bar at the top says why, and the screen fills in by itself when the signal returns.
  if (isCutOff(useSignal()) && isKeptOffline()) {
    return <Typography color="textSecondary">{t`Not available with no signal.`}</Typography>;
  }
  return (
    <div role="alert">
      <EmptyPanel
        title={title}
        icon={<ErrorIcon color="error" />}
        action={
          onRetry && (
            <Button variant="outlined" onClick={retry}>
              {t`Try again`}
            </Button>
          )
        }
      >
        {message}
      </EmptyPanel>
    </div>
  );
}
