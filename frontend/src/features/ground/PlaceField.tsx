import { t } from '@lingui/core/macro';
import { useField } from 'formik';
import type { ReactElement } from 'react';
import type { LocationNameFragment } from '../locations/locations.generated';
import { LocationSearch } from '../locations/LocationSearch';

/** A location, or null for the garden as a whole. */
export type Place = LocationNameFragment | null;

/** A form's field `location`. */
export function PlaceField(): ReactElement {
  const [{ value }, , { setValue }] = useField<Place>('location');
  return (
    <LocationSearch
      value={value}
      onChange={(place) => void setValue(place)}
      helperText={t`Leave it empty for the whole garden`}
    />
  );
}
