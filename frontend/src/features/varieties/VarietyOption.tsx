import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { BotanicalName } from './BotanicalName';
import { PlantDrawing } from './PlantDrawing';
import type { VarietyDetailsFragment } from './varieties.generated';
import { varietyWord } from './varietyWords';

const SHOWN_TAGS = 2;

/** A variety as a line of search results. */
export function VarietyOption({ variety }: { variety: VarietyDetailsFragment }): ReactElement {
  const { localName, plantType, tags } = variety;
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5, width: '100%', overflowWrap: 'anywhere' }}>
      <Box sx={{ flex: 'none', width: 44, height: 44, borderRadius: '10px', overflow: 'hidden' }}>
        <PlantDrawing plantType={plantType} />
      </Box>
      <Box sx={{ flex: 1, display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1 }}>
        <Box sx={{ flex: '1 1 auto' }}>
          <Typography sx={{ fontWeight: 600 }}>{localName}</Typography>
          <Typography variant="body2" color="textSecondary">
            <BotanicalName variety={variety} />
          </Typography>
        </Box>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 0.5 }}>
          {tags.slice(0, SHOWN_TAGS).map((tag) => (
            <Chip key={tag} size="small" label={varietyWord(tag)} />
          ))}
          {tags.length > SHOWN_TAGS && (
            <Typography variant="caption" color="textSecondary">
              {t`+${{ count: tags.length - SHOWN_TAGS }} more`}
            </Typography>
          )}
        </Box>
      </Box>
    </Box>
  );
}
