import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { say } from '../../lib/language';

const TIPS = [
  msg`Use a descriptive name, such as "Kitchen window basil", to tell your plants apart.`,
  msg`Choosing a variety helps with care recommendations.`,
  msg`You can print a QR label after creating the plant.`,
  msg`Use the notes for whatever you want to remember: soil, price, who gave it to you.`,
];

export function PlantTips(): ReactElement {
  return (
    <Box component="aside" aria-label={t`Tips`} sx={{ p: 2.5, borderRadius: '12px', bgcolor: 'background.sunken' }}>
      <Typography variant="h6" component="h2">
        {t`Tips`}
      </Typography>
      <Box component="ul" sx={{ m: 0, pl: 2.5, typography: 'body2', color: 'text.secondary', '& li': { mt: 1 } }}>
        {TIPS.map((tip) => (
          <li key={tip.id}>{say(tip)}</li>
        ))}
      </Box>
    </Box>
  );
}
