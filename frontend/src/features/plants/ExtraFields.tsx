import { checks } from '@contract/checks';
import { MAX_COUNT } from '@contract/limits';
import { t } from '@lingui/core/macro';
import AddIcon from '@mui/icons-material/Add';
import RemoveIcon from '@mui/icons-material/Close';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import { useField } from 'formik';
import type { ReactElement } from 'react';
import { say } from '../../lib/language';
import { FormTextField } from '../../ui/fields';
import { FieldValueInput } from '../fields/FieldValueInput';
import { useFields } from '../fields/useFields';
import type { ExtraValue } from './plantValues';

/** An input for each of the collection's fields, and a pair of them for any other value, whose name makes a new field. */
export function ExtraFields(): ReactElement {
  const [{ value: values }, , { setValue }] = useField<ExtraValue[]>('extraFields');
  const fields = useFields();
  const placeOf = (name: string): number => values.findIndex((each) => each.name === name && !each.isAdded);
  const ofFields = new Set(fields.map(({ name }) => placeOf(name)));

  function set(name: string, value: string): void {
    const at = placeOf(name);
    void setValue(values.toSpliced(at < 0 ? values.length : at, 1, ...(value ? [{ name, value }] : [])));
  }

  return (
    <>
      {fields.length > 0 && (
        <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: 'repeat(auto-fill, minmax(220px, 1fr))' }}>
          {fields.map((field) => {
            const value = values[placeOf(field.name)]?.value ?? '';
            const problem = checks.extraFieldValue(value);
            return (
              <FieldValueInput
                key={field.id}
                field={field}
                label={field.name}
                value={value}
                error={problem && say(problem)}
                onChange={(text) => set(field.name, text)}
              />
            );
          })}
        </Box>
      )}
      {values.map(
        (_value, index) =>
          !ofFields.has(index) && (
            <Box key={index} sx={{ display: 'flex', alignItems: 'start', gap: 1 }}>
              <FormTextField name={`extraFields.${index}.name`} label={t`Field name`} placeholder={t`Pot size`} />
              <FormTextField name={`extraFields.${index}.value`} label={t`Value`} multiline maxRows={4} />
              <IconButton
                aria-label={t`Remove field ${{ number: index + 1 }}`}
                onClick={() => void setValue(values.toSpliced(index, 1))}
                sx={{ mt: 0.75 }}
              >
                <RemoveIcon />
              </IconButton>
            </Box>
          ),
      )}
      <Button
        startIcon={<AddIcon />}
        disabled={values.length >= MAX_COUNT.extraFields}
        onClick={() => void setValue([...values, { name: '', value: '', isAdded: true }])}
        sx={{ alignSelf: 'start' }}
      >
        {t`Add a field of your own`}
      </Button>
    </>
  );
}
