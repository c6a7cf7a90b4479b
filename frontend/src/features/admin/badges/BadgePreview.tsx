import { t } from '@lingui/core/macro';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { BadgeChip } from '../../badges/BadgeChip';
import { BadgeTile } from '../../badges/BadgeGrid';
import { type BadgeValues, ruleOf } from './badgeForm';
import { ruleInWords } from './ruleWords';

export function BadgePreview({ values }: { values: BadgeValues }): ReactElement {
  const [now] = useState(() => new Date().toISOString());
  const badge = {
    ...values,
    id: values.badgeId,
    name: values.name.trim() || t`New badge`,
    earnedAt: values.category === 'plant' ? null : now,
  };
  return (
    <Stack
      component="section"
      aria-label={t`Preview`}
      spacing={1.5}
      sx={{ p: 2, borderRadius: 1.5, bgcolor: 'background.sunken' }}
    >
      <Typography variant="overline" color="textSecondary">
        {t`Preview`}
      </Typography>
      <BadgeTile badge={badge} />
      <div>
        <BadgeChip badge={badge} />
      </div>
      <Typography variant="body2" sx={{ overflowWrap: 'anywhere' }}>
        {ruleInWords(ruleOf(values))}
      </Typography>
    </Stack>
  );
}
