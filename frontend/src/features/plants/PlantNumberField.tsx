import { checks } from '@contract/checks';
import { t } from '@lingui/core/macro';
import { useField } from 'formik';
import type { ReactElement } from 'react';
import { useDebounced } from '../../lib/useDebounced';
import { FormTextField } from '../../ui/fields';
import { useNumberingQuery } from '../fields/fieldEditing.generated';

/** Suggests the next number of the collection's pattern, and warns of one that another plant has. */
export function PlantNumberField(): ReactElement {
  const [{ value }, { initialValue }] = useField<string>('number');
  const number = useDebounced(value.trim());
  const isGiven = number !== '' && number !== initialValue && !checks.plantNumber(number);
  const { data, previousData } = useNumberingQuery({ variables: { number: isGiven ? number : null, isGiven } });
  const next = (data ?? previousData)?.collection.nextNumber;
  const name = data?.plants?.items[0]?.displayName;
  const hint = next ? t`Empty: ${next}` : t`Empty: automatic`;
  return (
    <FormTextField
      name="number"
      label={t`Number`}
      helperText={name ? t`${name} has this number too` : hint}
      slotProps={{ formHelperText: { sx: name ? { color: 'warning.main' } : undefined } }}
    />
  );
}
