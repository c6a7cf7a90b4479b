import { checks } from '@contract/checks';
import { t } from '@lingui/core/macro';
import ListItemButton from '@mui/material/ListItemButton';
import ListItemText from '@mui/material/ListItemText';
import type { ReactElement } from 'react';
import { useDebounced } from '../../lib/useDebounced';
import { BotanicalName } from './BotanicalName';
import { useReadNameQuery } from './varieties.generated';
import type { VarietyValues } from './varietyValues';

interface NameAsReadProps {
  text: string;
  onChoose: (names: Partial<VarietyValues>) => void;
}

/** Offers a whole name that the catalogue lacks, already taken apart. */
export function NameAsRead({ text, onChoose }: NameAsReadProps): ReactElement | null {
  const settled = useDebounced(text.trim());
  const skip = !settled.includes(' ') || checks.search(settled) !== undefined;
  const name = useReadNameQuery({ variables: { text: settled }, skip }).data?.readName[0];
  if (skip || !name?.isNew) return null;
  const names = {
    primaryCommonName: name.commonName,
    genusName: name.genus,
    speciesName: name.species,
    subspecies: name.subspecies ?? '',
    cultivarName: name.cultivar ?? '',
  };
  return (
    <ListItemButton onClick={() => onChoose(names)} sx={{ px: 1, borderRadius: '10px' }}>
      <ListItemText primary={<BotanicalName name={name} />} secondary={t`Start from this name`} />
    </ListItemButton>
  );
}
