import { IMPORT_FIELD_LABELS, type ImportField, type ImportReport } from '@contract/imports';
import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { labelledOptions } from '../../ui/options';
import { Section } from '../../ui/Section';
import { SelectField } from '../../ui/SelectField';
import type { ImportChoices } from './importRequests';

interface ColumnChoicesProps {
  report: ImportReport;
  choices: ImportChoices;
  onChange: (choices: ImportChoices) => void;
}

const ORDERS = { dmy: msg`Day first: 03/04 is 3 April`, mdy: msg`Month first: 03/04 is March 4` };
const GRID = { display: 'grid', gap: 2, gridTemplateColumns: 'repeat(auto-fill, minmax(140px, 1fr))' };

export function ColumnChoices({ report, choices, onChange }: ColumnChoicesProps): ReactElement {
  const { columns, sheets, sheet, hasHeader, question } = report;
  // A field belongs to one column, so the column that had it gives it up.
  const assign = (index: number, chosen: ImportField = 'extra'): void =>
    onChange({
      ...choices,
      columns: columns.map(({ field }, at) => (at === index ? chosen : field === chosen ? 'extra' : field)),
    });

  return (
    <Section title={t`Columns`}>
      <Box
        sx={{ display: 'grid', gap: 2, mb: 2.5, gridTemplateColumns: { xs: '100%', sm: 'repeat(3, minmax(0, 1fr))' } }}
      >
        {sheets.length > 1 && (
          <SelectField
            label={t`Sheet`}
            value={sheet ?? undefined}
            options={sheets.map((name) => ({ value: name, label: name }))}
            onChange={(name) => onChange({ sheet: name })}
          />
        )}
        {(question === 'dateOrder' || choices.dateOrder) && (
          <SelectField
            label={t`Date order`}
            value={choices.dateOrder}
            options={labelledOptions(ORDERS)}
            onChange={(dateOrder) => onChange({ ...choices, dateOrder })}
          />
        )}
        <FormControlLabel
          label={t`The file has a header row`}
          control={
            <Checkbox
              checked={hasHeader}
              onChange={(_, checked) => onChange({ sheet: choices.sheet, hasHeader: checked })}
            />
          }
        />
      </Box>
      <Box sx={GRID}>
        {columns.map(({ heading, field, examples }, at) => (
          <Box key={at} sx={{ minWidth: 0 }}>
            <SelectField
              label={heading}
              value={field}
              options={labelledOptions(IMPORT_FIELD_LABELS)}
              onChange={(chosen) => assign(at, chosen)}
            />
            <Typography variant="caption" component="p" color="textSecondary" noWrap>
              {examples.join(', ') || t`Empty`}
            </Typography>
          </Box>
        ))}
      </Box>
    </Section>
  );
}
