import { t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Section } from '../../ui/Section';

export function OfflineSection(): ReactElement {
  return (
    <Section title={t`With no signal`}>
      <Typography variant="body2" color="textSecondary">
        {isSecureContext
          ? t`Your plants, Today and the scanner open with no signal, and care and photos are sent when it returns. To install Sprigbook, choose Install or Add to Home Screen in the browser's menu.`
          : t`Browsers install an app, open it with no signal and give it the camera only over HTTPS or on localhost, and this address is neither. Care and photos logged while the page stays open are still kept and sent later.`}
      </Typography>
    </Section>
  );
}
