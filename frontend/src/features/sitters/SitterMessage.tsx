import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { timeAgo } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { toast } from '../../ui/toasts';
import { type SitterMessageDetailsFragment, useMarkSitterMessageReadMutation } from './messages.generated';

export function SitterMessage({ message }: { message: SitterMessageDetailsFragment }): ReactElement {
  const { id, sitterName, text, sentAt, isRead } = message;
  const [markRead] = useMarkSitterMessageReadMutation();
  const complain = (error: unknown): void => toast.error(errorMessage(error, msg`Failed to mark the message as read`));
  return (
    <Box
      component="li"
      sx={{
        listStyle: 'none',
        overflowWrap: 'anywhere',
        px: 2,
        py: 1.5,
        borderRadius: '10px',
        bgcolor: isRead ? 'background.sunken' : 'tint.sun.bg',
      }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
        <Typography variant="subtitle2" component="p" sx={{ flex: 1 }}>
          {t`From ${sitterName}, ${{ when: timeAgo(sentAt) }}`}
        </Typography>
        {!isRead && (
          <Button
            size="small"
            color="inherit"
            sx={{ flex: 'none', my: -1, mr: -1 }}
            onClick={() => void markRead({ variables: { id } }).catch(complain)}
          >
            {t`Mark as read`}
          </Button>
        )}
      </Box>
      <Typography sx={{ whiteSpace: 'pre-wrap' }}>{text}</Typography>
    </Box>
  );
}
