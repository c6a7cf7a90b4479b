import { t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Section } from '../../ui/Section';
import { BadgeList } from './BadgeList';
import { useBadgeDefinitionsQuery } from './badges.generated';

export function PlantBadgeGuide(): ReactElement | null {
  const badges = useBadgeDefinitionsQuery().data?.badges.filter(({ category }) => category === 'plant') ?? [];
  if (badges.length === 0) return null;
  return (
    <Section title={t`Badges your plants can wear`}>
      <Typography variant="body2" color="textSecondary" sx={{ mb: 2 }}>
        {t`These come from a plant’s variety, and show on the plant and on its public page.`}
      </Typography>
      <BadgeList badges={badges} max={badges.length} />
    </Section>
  );
}
