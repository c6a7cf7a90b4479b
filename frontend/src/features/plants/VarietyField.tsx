import { sayCategory } from '@contract/category-words';
import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { say } from '../../lib/language';
import { Notice } from '../../ui/Notice';
import { BotanicalName } from '../varieties/BotanicalName';
import { EditVarietyButton } from '../varieties/EditVarietyButton';
import type { VarietyDetailsFragment } from '../varieties/varieties.generated';
import { VarietyPicker } from '../varieties/VarietyPicker';
import { varietyWord } from '../varieties/varietyWords';
import type { PlantValues } from './plantValues';

/** Choosing a variety also names the plant, unless the gardener has given it a name of their own. */
export function VarietyField(): ReactElement {
  const { values, setValues } = useFormikContext<PlantValues>();
  const { variety } = values;

  const choose = (next: VarietyDetailsFragment | null): void =>
    void setValues((current) => {
      const isOwnName = current.displayName.trim() !== '' && current.displayName !== current.variety?.localName;
      return {
        ...current,
        variety: next,
        displayName: isOwnName ? current.displayName : (next?.localName ?? ''),
      };
    });

  return (
    <Stack spacing={1.5}>
      <VarietyPicker value={variety} onChange={choose} />
      {variety && (
        <Notice severity="success" title={variety.localName}>
          <BotanicalName variety={variety} />
          <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 2 }}>
            {variety.plantType && <span>{t`Type: ${{ plantType: varietyWord(variety.plantType) }}`}</span>}
            {variety.category && <span>{t`Category: ${{ category: sayCategory(say, variety.category) }}`}</span>}
            <EditVarietyButton variety={variety} onSaved={choose} />
          </Box>
        </Notice>
      )}
    </Stack>
  );
}
