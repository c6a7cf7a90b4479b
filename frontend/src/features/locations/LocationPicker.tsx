import { type ReactElement, useState } from 'react';
import { LocationDialog } from './LocationDialog';
import { type LocationChoiceProps, LocationSearch } from './LocationSearch';

/** Picks a location, or creates one without leaving the form. */
export function LocationPicker(props: LocationChoiceProps): ReactElement {
  const [adding, setAdding] = useState({ open: false, name: '' });
  return (
    <>
      <LocationSearch {...props} onAdd={(name) => setAdding({ open: true, name })} />
      <LocationDialog
        open={adding.open}
        start={{ name: adding.name, parent: null }}
        onClose={() => setAdding({ ...adding, open: false })}
        onSaved={props.onChange}
      />
    </>
  );
}
