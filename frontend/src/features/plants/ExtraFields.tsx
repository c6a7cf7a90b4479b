import { MAX_COUNT } from '@contract/limits';
import { t } from '@lingui/core/macro';
import AddIcon from '@mui/icons-material/Add';
import RemoveIcon from '@mui/icons-material/Close';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import { useField } from 'formik';
import type { ReactElement } from 'react';
import type { ExtraFieldInput } from '../../lib/schema.generated';
import { FormTextField } from '../../ui/fields';

export function ExtraFields(): ReactElement {
  const [{ value: fields }, , { setValue }] = useField<ExtraFieldInput[]>('extraFields');
  return (
    <>
      {fields.map((_field, index) => (
        <Box key={index} sx={{ display: 'flex', alignItems: 'start', gap: 1 }}>
          <FormTextField name={`extraFields.${index}.name`} label={t`Field name`} placeholder={t`Pot size`} />
          <FormTextField name={`extraFields.${index}.value`} label={t`Value`} multiline maxRows={4} />
          <IconButton
            aria-label={t`Remove field ${{ number: index + 1 }}`}
            onClick={() => void setValue(fields.filter((_each, place) => place !== index))}
            sx={{ mt: 0.75 }}
          >
            <RemoveIcon />
          </IconButton>
        </Box>
      ))}
      <Button
        startIcon={<AddIcon />}
        disabled={fields.length >= MAX_COUNT.extraFields}
        onClick={() => void setValue([...fields, { name: '', value: '' }])}
        sx={{ alignSelf: 'start' }}
      >
        {t`Add a field of your own`}
      </Button>
    </>
  );
}
