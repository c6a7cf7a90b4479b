import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { ModalActions } from '../../ui/Modal';
import { confirmSettled } from '../../ui/unsettled';
import { type GenusChoice, GenusPicker } from './GenusPicker';
import { SpeciesPicker } from './SpeciesPicker';
import type { SpeciesNameFragment } from './varieties.generated';

export interface TaxonChoice {
  genus: GenusChoice | null;
  species: SpeciesNameFragment | null;
}

interface TaxonStepProps {
  value: TaxonChoice;
  onChange: (value: TaxonChoice) => void;
  onBack: () => void;
  onContinue: () => void;
}

export function TaxonStep({ value: { genus, species }, onChange, onBack, onContinue }: TaxonStepProps): ReactElement {
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (confirmSettled(event.currentTarget)) onContinue();
      }}
    >
      <Stack spacing={2}>
        <GenusPicker
          value={genus}
          onChange={(next) => onChange({ genus: next, species: species?.genus.id === next?.id ? species : null })}
        />
        <SpeciesPicker genus={genus} value={species} onChange={(next) => onChange({ genus, species: next })} />
      </Stack>
      <ModalActions>
        <Button color="inherit" onClick={onBack}>
          {t`Back to Search`}
        </Button>
        <Button type="submit" variant="contained" disabled={!genus || !species}>
          {t`Continue`}
        </Button>
      </ModalActions>
    </form>
  );
}
