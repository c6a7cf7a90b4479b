import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import FormHelperText from '@mui/material/FormHelperText';
import { useField } from 'formik';
import type { ReactElement } from 'react';
import { shownError } from '../../ui/fields';
import type { LocationNameFragment } from '../locations/locations.generated';
import { LocationSearch } from '../locations/LocationSearch';

/** A form's list of locations, picked one at a time. */
export function LocationChoices({ name }: { name: string }): ReactElement {
  const [{ value: chosen }, meta, { setValue }] = useField<LocationNameFragment[]>(name);
  const error = shownError(meta);
  return (
    <div>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mb: chosen.length > 0 ? 1.5 : 0 }}>
        {chosen.map((location) => (
          <Chip
            key={location.id}
            label={location.path}
            onDelete={() => void setValue(chosen.filter((each) => each !== location))}
          />
        ))}
      </Box>
      <LocationSearch
        // Starts afresh after each pick, so that what was typed for it goes.
        key={chosen.length}
        label={t`Add a location`}
        helperText={t`The locations inside it are included`}
        value={null}
        allows={({ id }) => !chosen.some((each) => each.id === id)}
        onChange={(location) => location && void setValue([...chosen, location])}
      />
      {error && <FormHelperText error>{error}</FormHelperText>}
    </div>
  );
}
