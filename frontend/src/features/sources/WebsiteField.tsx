import { checks } from '@contract/checks';
import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import { useField } from 'formik';
import type { ReactElement } from 'react';
import { FormTextField, shownError } from '../../ui/fields';

/** A form's field `website`. It offers to complete an address that lacks only its `https://`. */
export function WebsiteField(): ReactElement {
  const [{ value }, meta, { setValue }] = useField<string>('website');
  const completed = `https://${value.trim()}`;
  const lacksScheme = /^[^/:@]+\.[^/:@]/.test(value.trim()) && checks.website(completed) === undefined;
  const offer = lacksScheme && shownError(meta) && (
    <Button size="small" onClick={() => void setValue(completed)} sx={{ flex: 'none' }}>
      {t`Add https://`}
    </Button>
  );
  return (
    <FormTextField
      name="website"
      label={t`Website`}
      type="url"
      placeholder="https://"
      slotProps={{ input: { endAdornment: offer } }}
    />
  );
}
