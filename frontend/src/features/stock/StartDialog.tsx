import { msg, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { object } from 'yup';
import { paths } from '../../lib/paths';
import { FormDialog } from '../../ui/FormDialog';
import { LocationSearch } from '../locations/LocationSearch';
import type { LocationNameFragment } from '../locations/locations.generated';
import { useStartStockTakeMutation } from './stock.generated';

const SCHEMA = object();
const START: { location: LocationNameFragment | null } = { location: null };

export function StartDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [start] = useStartStockTakeMutation();
  const navigate = useNavigate();
  async function save({ location }: typeof START): Promise<void> {
    const { data } = await start({ variables: { locationId: location?.id } });
    if (data) void navigate(paths.stockTake(data.startStockTake.id));
  }
  return (
    <FormDialog
      title={t`Take stock`}
      submitLabel={t`Start`}
      disposable
      initialValues={START}
      schema={SCHEMA}
      fallback={msg`Failed to save the stock-take`}
      onSave={save}
      onClose={onClose}
    >
      {({ values, setFieldValue }) => (
        <LocationSearch
          value={values.location}
          onChange={(location) => void setFieldValue('location', location)}
          helperText={t`Leave it empty for the whole collection`}
        />
      )}
    </FormDialog>
  );
}
