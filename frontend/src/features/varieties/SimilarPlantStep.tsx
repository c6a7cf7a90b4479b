import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import ListItemButton from '@mui/material/ListItemButton';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { ModalActions } from '../../ui/Modal';
import { NameAsRead } from './NameAsRead';
import { useVarietySearch } from './useVarietySearch';
import type { VarietyDetailsFragment } from './varieties.generated';
import { VarietyOption } from './VarietyOption';
import type { VarietyValues } from './varietyValues';

interface SimilarPlantStepProps {
  query: string;
  onQueryChange: (query: string) => void;
  onChoose: (template: VarietyDetailsFragment) => void;
  onChooseName: (names: Partial<VarietyValues>) => void;
  onFromScratch: () => void;
}

export function SimilarPlantStep(props: SimilarPlantStepProps): ReactElement {
  const { query, onQueryChange, onChoose, onChooseName, onFromScratch } = props;
  const { varieties, message } = useVarietySearch(
    query,
    t`No similar plants found. You can create from scratch below.`,
  );
  return (
    <Stack spacing={2}>
      <TextField
        autoFocus
        fullWidth
        label={t`Search for a similar plant`}
        helperText={t`Its genus, species and type are filled in for you`}
        value={query}
        onChange={(event) => onQueryChange(event.target.value)}
      />
      <Typography role="status" variant="body2" color="textSecondary" sx={{ '&:empty': { display: 'none' } }}>
        {message}
      </Typography>
      <div>
        {varieties.map((variety) => (
          <ListItemButton key={variety.id} onClick={() => onChoose(variety)} sx={{ px: 1, borderRadius: '10px' }}>
            <VarietyOption variety={variety} />
          </ListItemButton>
        ))}
        <NameAsRead text={query} onChoose={onChooseName} />
        <ModalActions>
          <Button variant="outlined" onClick={onFromScratch}>
            {t`Create from scratch`}
          </Button>
        </ModalActions>
      </div>
    </Stack>
  );
}
