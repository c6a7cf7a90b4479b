import { t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Section } from '../../ui/Section';
import { useMyUsageQuery } from './profile.generated';
import { UsageFacts } from './UsageMeters';

/** Only for someone who has a limit. */
export function UsageSection(): ReactElement | null {
  const usage = useMyUsageQuery().data?.me?.usage;
  if (!usage || (usage.caps.plants ?? usage.caps.photoMb) == null) return null;
  return (
    <Section title={t`Your share of this server`}>
      <UsageFacts usage={usage} />
      <Typography color="textSecondary" variant="body2">
        {t`This counts the collections that you own. An administrator can raise the limits.`}
      </Typography>
    </Section>
  );
}
