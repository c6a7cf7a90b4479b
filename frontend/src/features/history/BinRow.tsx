import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { formatInstant, formatInstantDay } from '../../lib/dates';
import { ForEditors } from '../../ui/ForEditors';
import type { Selection } from '../../ui/useSelection';
import type { BinItemFaceFragment } from '../bin/bin.generated';
import { kindName, partDetail } from './changeWords';

interface BinRowProps {
  item: BinItemFaceFragment;
  selection: Selection;
  onRestore: () => void;
}

export function BinRow({ item, selection, onRestore }: BinRowProps): ReactElement {
  const { id, kind, name, record, deletedAt, deletedByName, expiresAt } = item;
  const title = [name, kindName(kind), partDetail(kind, record)].filter(Boolean).join(' · ');
  const kept = t`kept until ${{ day: formatInstantDay(expiresAt) }}`;
  return (
    <Box component="li" sx={{ display: 'flex', alignItems: 'center', gap: 0.5 }}>
      <ForEditors>
        <Checkbox
          edge="start"
          checked={selection.ids.has(id)}
          onChange={(_event, checked) => selection.set([id], checked)}
          slotProps={{ input: { 'aria-label': t`Select ${{ name: title }}` } }}
        />
      </ForEditors>
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        <Typography variant="subtitle2" component="p">
          {title}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {[deletedByName, formatInstant(deletedAt), kept].filter(Boolean).join(' · ')}
        </Typography>
      </Box>
      <ForEditors>
        <Button size="small" aria-label={t`Restore ${title}`} onClick={onRestore} sx={{ flex: 'none' }}>
          {t`Restore`}
        </Button>
      </ForEditors>
    </Box>
  );
}
