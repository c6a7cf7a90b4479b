import { useField } from 'formik';
import type { ReactElement } from 'react';
import { LocationPicker } from './LocationPicker';
import type { LocationNameFragment } from './locations.generated';

/** A form's field `location`. */
export function LocationField(): ReactElement {
  const [{ value }, , { setValue }] = useField<LocationNameFragment | null>('location');
  return <LocationPicker value={value} onChange={(location) => void setValue(location)} />;
}
