import { msg, t } from '@lingui/core/macro';
import WarningIcon from '@mui/icons-material/WarningAmberOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { useCanEdit } from '../../lib/useCollection';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { Section } from '../../ui/Section';
import { useAnnounceDeleted } from '../bin/useRestore';
import { type BedQuery, useDeletePastCropMutation } from './beds.generated';
import { PastCropDialog } from './PastCropDialog';

type Years = BedQuery['bed']['years'];

const SHOWN_AT_FIRST = 5;

function YearRow({ year, crops }: Years[number]): ReactElement {
  const canEdit = useCanEdit();
  const [remove] = useDeletePastCropMutation();
  const announceDeleted = useAnnounceDeleted();
  const removals = crops.flatMap(({ pastCropId: id, name }) => {
    if (!id) return [];
    const onClick = (): void =>
      announce(
        remove({ variables: { id } }),
        () => announceDeleted(t`Past crop deleted`, [id]),
        msg`Failed to delete the crop`,
      );
    return { label: t`Delete ${name}`, destructive: true, onClick };
  });
  return (
    <Box component="li" sx={{ display: 'flex', alignItems: 'center', gap: 1.5, minHeight: 44 }}>
      <Typography variant="subtitle2" component="span">
        {year}
      </Typography>
      <Box sx={{ display: 'flex', flex: 1, flexWrap: 'wrap', gap: 0.5, minWidth: 0, py: 0.5 }}>
        {crops.map(({ pastCropId, plannedSowingId, name, family, warning }) => (
          <Chip
            key={pastCropId ?? name}
            size="small"
            label={[name, family, plannedSowingId && t`planned`].filter(Boolean).join(' · ')}
            icon={warning ? <WarningIcon color="inherit" titleAccess={t`Back too soon`} /> : undefined}
            sx={warning ? { bgcolor: 'tint.clay.bg', color: 'tint.clay.fg' } : undefined}
          />
        ))}
      </Box>
      {canEdit && removals.length > 0 && <ActionMenu subject={String(year)} actions={removals} />}
    </Box>
  );
}

export function BedYears({ locationId, years }: { locationId: string; years: Years }): ReactElement {
  const [isAdding, setAdding] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  const add = useCanEdit() && <Button size="small" onClick={() => setAdding(true)}>{t`Add a past crop`}</Button>;
  return (
    <Section
      title={t`Year by year`}
      action={add}
      whenEmpty={years.length === 0 && t`Nothing is known to have grown here.`}
    >
      <Box component="ul" sx={{ m: 0, p: 0 }}>
        {years.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((each) => (
          <YearRow key={each.year} {...each} />
        ))}
      </Box>
      {!showsAll && years.length > SHOWN_AT_FIRST && (
        <Button fullWidth size="small" onClick={() => setShowsAll(true)}>{t`Show earlier`}</Button>
      )}
      {isAdding && <PastCropDialog locationId={locationId} onClose={() => setAdding(false)} />}
    </Section>
  );
}
