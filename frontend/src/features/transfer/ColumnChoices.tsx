import { FIELD_KIND_LABELS, isAmount } from '@contract/fields';
import { IMPORT_FIELD_LABELS, type ImportField, type ImportReport } from '@contract/imports';
import { DATE_ORDER_LABELS, DECIMAL_MARK_LABELS } from '@contract/notation';
import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { labelledOptions } from '../../ui/options';
import { Section } from '../../ui/Section';
import { SelectField } from '../../ui/SelectField';
import { EncodingChoice } from './EncodingChoice';
import type { ImportChoices } from './importRequests';
import { SheetChoices } from './SheetChoices';

interface ColumnChoicesProps {
  report: ImportReport;
  choices: ImportChoices;
  onChange: (choices: ImportChoices) => void;
}

const GRID = { display: 'grid', gap: 2, gridTemplateColumns: 'repeat(auto-fill, minmax(140px, 1fr))' };

export function ColumnChoices({ report, choices, onChange }: ColumnChoicesProps): ReactElement {
  const { columns, sheets, sheetsRead, encoding, decimalMark, dateOrder, hasHeader, question } = report;
  // A field belongs to one column, so the column that had it gives it up.
  const assign = (index: number, chosen: ImportField = 'extra'): void =>
    onChange({
      ...choices,
      columns: columns.map(({ field }, at) => (at === index ? chosen : field === chosen ? 'extra' : field)),
    });

  return (
    <Section title={t`Columns`}>
      {sheets.length > 1 && (
        <SheetChoices sheets={sheets} chosen={sheetsRead} onChange={(names) => onChange({ sheets: names })} />
      )}
      <Box
        sx={{ display: 'grid', gap: 2, mb: 2.5, gridTemplateColumns: { xs: '100%', sm: 'repeat(3, minmax(0, 1fr))' } }}
      >
        {encoding && <EncodingChoice encoding={encoding} choices={choices} onChange={onChange} />}
        {decimalMark && columns.some(({ field, kind }) => field === 'quantity' || (kind && isAmount(kind))) && (
          <SelectField
            label={t`Decimal mark`}
            value={decimalMark}
            options={labelledOptions(DECIMAL_MARK_LABELS)}
            onChange={(chosen) => onChange({ ...choices, decimalMark: chosen })}
          />
        )}
        {(question === 'dateOrder' || dateOrder) && (
          <SelectField
            label={t`Date order`}
            value={dateOrder ?? undefined}
            options={labelledOptions(DATE_ORDER_LABELS)}
            onChange={(chosen) => onChange({ ...choices, dateOrder: chosen })}
          />
        )}
        <FormControlLabel
          label={t`The file has a header row`}
          control={
            <Checkbox
              checked={hasHeader}
              onChange={(_, checked) =>
                onChange({ sheets: choices.sheets, encoding: choices.encoding, hasHeader: checked })
              }
            />
          }
        />
      </Box>
      <Box sx={GRID}>
        {columns.map(({ heading, field, examples, kind, isNewField }, at) => (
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
            {kind && isNewField && examples.length > 0 && (
              <Box sx={{ mt: 1.5 }}>
                <SelectField
                  label={t`Kind of ${heading}`}
                  value={kind}
                  options={labelledOptions(FIELD_KIND_LABELS)}
                  onChange={(chosen) =>
                    onChange({
                      ...choices,
                      kinds: columns.map((_column, each) => (each === at ? chosen : choices.kinds?.[each]) ?? ''),
                    })
                  }
                />
              </Box>
            )}
          </Box>
        ))}
      </Box>
    </Section>
  );
}
