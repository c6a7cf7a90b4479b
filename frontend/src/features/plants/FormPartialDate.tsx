import { formatPartialDate, readPartialDate } from '@contract/partial-dates';
import { t } from '@lingui/core/macro';
import { useField } from 'formik';
import type { ReactElement } from 'react';
import { dateOrder } from '../../lib/dates';
import { LOCALE } from '../../lib/locale';
import { FormTextField } from '../../ui/fields';

interface FormPartialDateProps {
  name: string;
  label: string;
  read?: typeof readPartialDate;
}

/** A date that is typed, since a date picker cannot take "2019" or "March 2021". */
export function FormPartialDate({ name, label, read = readPartialDate }: FormPartialDateProps): ReactElement {
  const [{ value }] = useField<string>(name);
  const date = read(value, dateOrder);
  return (
    <FormTextField
      name={name}
      label={label}
      autoComplete="off"
      helperText={date ? formatPartialDate(date, LOCALE) : t`A day, a month or a year`}
    />
  );
}
