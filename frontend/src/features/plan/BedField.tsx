import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { LocationPicker } from '../locations/LocationPicker';
import type { LocationNameFragment } from '../locations/locations.generated';
import { type Arrival, RotationNote } from './RotationNote';

interface BedFieldProps extends Arrival {
  value: LocationNameFragment | null;
  onChange: (bed: LocationNameFragment | null) => void;
}

export function BedField({ value, onChange, ...arrival }: BedFieldProps): ReactElement {
  return (
    <div>
      <LocationPicker label={t`Bed`} value={value} onChange={onChange} />
      <RotationNote locationId={value?.id} {...arrival} />
    </div>
  );
}
