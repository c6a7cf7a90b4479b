import type { Message } from '@contract/message';
import { type Freshness, isOld } from '@contract/seeds';
import { msg } from '@lingui/core/macro';
import Chip from '@mui/material/Chip';
import type { ReactElement } from 'react';
import { say } from '../../lib/language';

const LABELS: Partial<Record<Freshness, Message>> = {
  OLD: msg({ message: 'Old', context: 'seed' }),
  FAILED_TEST: msg`Failed its test`,
  PASSED_TEST: msg`Passed its test`,
};

/** Shows nothing for seed of which there is nothing to say. */
export function FreshnessChip({ freshness }: { freshness: Freshness }): ReactElement | null {
  const label = LABELS[freshness];
  const tint = isOld(freshness) ? 'tint.clay' : 'tint.leaf';
  return label ? (
    <Chip component="span" size="small" label={say(label)} sx={{ bgcolor: `${tint}.bg`, color: `${tint}.fg` }} />
  ) : null;
}
