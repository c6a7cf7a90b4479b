import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { useSitterMessagesQuery } from './messages.generated';
import { SitterMessage } from './SitterMessage';

/** The next ones take their place as these are read. */
const MOST_SHOWN = 3;

export function UnreadMessages(): ReactElement | null {
  const { data, previousData } = useSitterMessagesQuery({ variables: { unread: true, limit: MOST_SHOWN } });
  const messages = (data ?? previousData)?.sitterMessages.items ?? [];
  if (messages.length === 0) return null;
  return (
    <Box component="ul" aria-label={t`Messages from sitters`} sx={{ display: 'grid', gap: 1, m: 0, p: 0 }}>
      {messages.map((message) => (
        <SitterMessage key={message.id} message={message} />
      ))}
    </Box>
  );
}
