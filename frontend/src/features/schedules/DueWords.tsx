import type { Day } from '@contract/days';
import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { useToday } from '../../lib/useViewer';
import { dueWords } from './taskWords';

/** When it is due, which stands out once it is overdue. */
export function DueWords({ dueOn }: { dueOn: Day }): ReactElement {
  const today = useToday();
  return (
    <Box component="span" sx={dueOn < today ? { color: 'tint.clay.fg', fontWeight: 600 } : undefined}>
      {dueWords(dueOn, today)}
    </Box>
  );
}
