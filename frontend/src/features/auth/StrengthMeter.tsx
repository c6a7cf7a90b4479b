import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { say } from '../../lib/language';
import { passwordStrength, STRENGTH_LABELS } from './passwordStrength';

const COLORS = ['error.main', 'error.main', 'warning.main', 'success.main', 'success.main'];

/** Advises, and never blocks. `shownAbove` is the field's own error, which need not be listed again. */
export function StrengthMeter({ password, shownAbove }: { password: string; shownAbove?: string }): ReactElement {
  const { strength, failures } = passwordStrength(password);
  const label = say(STRENGTH_LABELS[strength] ?? STRENGTH_LABELS[0]);
  return (
    <Box sx={{ mt: -0.5, px: 0.5 }}>
      <Box
        role="meter"
        aria-label={t`Strength`}
        aria-valuemin={0}
        aria-valuemax={STRENGTH_LABELS.length - 1}
        aria-valuenow={strength}
        aria-valuetext={label}
        sx={{ display: 'flex', alignItems: 'center', gap: 0.5 }}
      >
        {STRENGTH_LABELS.map((step, index) => (
          <Box
            key={step.id}
            sx={{ flex: 1, height: 5, borderRadius: 1, bgcolor: index <= strength ? COLORS[strength] : 'divider' }}
          />
        ))}
        <Typography variant="caption" sx={{ width: 72, textAlign: 'right', fontWeight: 600, color: COLORS[strength] }}>
          {label}
        </Typography>
      </Box>
      <Typography component="ul" variant="caption" color="textSecondary" sx={{ m: 0, pl: 2 }}>
        {failures
          .filter((failure) => failure !== shownAbove)
          .map((failure) => (
            <li key={failure}>{failure}</li>
          ))}
      </Typography>
    </Box>
  );
}
