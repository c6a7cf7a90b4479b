import { GROWTH_PATTERNS, type GrowthPattern, VARIETY_TAGS } from '@contract/vocabulary';
import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { SelectField } from '../../ui/SelectField';
import { varietyWord, wordOptions } from './varietyWords';

export interface VarietyFilterChoice {
  growthPattern?: GrowthPattern | undefined;
  tags?: string[] | undefined;
}

interface VarietyFiltersProps {
  value: VarietyFilterChoice;
  onChange: (value: VarietyFilterChoice) => void;
}

export function VarietyFilters({ value, onChange }: VarietyFiltersProps): ReactElement {
  const { growthPattern, tags = [] } = value;
  const toggle = (tag: string): void => {
    const next = tags.includes(tag) ? tags.filter((each) => each !== tag) : [...tags, tag];
    onChange({ growthPattern, tags: next.length > 0 ? next : undefined });
  };

  return (
    <Stack spacing={1.5} sx={{ mb: 1, p: 2, borderRadius: '12px', bgcolor: 'background.sunken' }}>
      <SelectField
        label={t`Growth pattern`}
        emptyLabel={t`Any`}
        options={wordOptions(GROWTH_PATTERNS)}
        value={growthPattern}
        onChange={(chosen) => onChange({ ...value, growthPattern: chosen })}
      />
      <Typography variant="body2" color="textSecondary">
        {t`Special attributes`}
      </Typography>
      <Box role="group" aria-label={t`Special attributes`} sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.75 }}>
        {VARIETY_TAGS.map((tag) => (
          <Chip
            key={tag}
            label={varietyWord(tag)}
            aria-pressed={tags.includes(tag)}
            color={tags.includes(tag) ? 'primary' : 'default'}
            variant={tags.includes(tag) ? 'filled' : 'outlined'}
            onClick={() => toggle(tag)}
            sx={{ minHeight: { xs: 44, sm: 32 } }}
          />
        ))}
      </Box>
      <Button disabled={!growthPattern && tags.length === 0} onClick={() => onChange({})} sx={{ alignSelf: 'start' }}>
        {t`Clear Filters`}
      </Button>
    </Stack>
  );
}
