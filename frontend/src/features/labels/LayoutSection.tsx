import { placesOn } from '@contract/label-stock';
import { LABEL_FIELDS, LABEL_LIMITS, type LabelField } from '@contract/labels';
import type { Message } from '@contract/message';
import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import FormControl from '@mui/material/FormControl';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormLabel from '@mui/material/FormLabel';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { say } from '../../lib/language';
import { NumberField } from '../../ui/NumberField';
import { Section } from '../../ui/Section';
import { useFields } from '../fields/useFields';
import { FieldPairs } from './FieldPairs';
import { StockFields } from './StockFields';
import type { LabelRun } from './useLabelRun';
import type { SettingsProps } from './useLabelSettings';

const FIELD_LABELS: Record<LabelField, Message> = {
  NAME: msg`Name`,
  BOTANICAL_NAME: msg`Botanical name`,
  COMMON_NAME: msg`Common name`,
  FAMILY: msg`Family`,
  NUMBER: msg`Number`,
  PLANTED_DATE: msg`Planted date`,
  LOCATION: msg`Location`,
  SOURCE: msg`Source`,
  PUBLIC_NOTE: msg`Public note`,
};

export function LayoutSection({ run, settings, onChange }: SettingsProps & { run: LabelRun }): ReactElement {
  const ownNames = useFields().map(({ name }) => name);
  const showOwn = (changed: string, isShown: boolean): void =>
    onChange({
      ownFields: ownNames.filter((name) => (name === changed ? isShown : settings.ownFields.includes(name))),
    });
  const places = placesOn(run.sheet);
  const show = (changed: LabelField, isShown: boolean): void =>
    onChange({
      fields: LABEL_FIELDS.filter((field) => (field === changed ? isShown : settings.fields.includes(field))),
    });

  return (
    <Section title={t`Stock and layout`}>
      <Stack spacing={2} useFlexGap sx={{ pt: 0.5 }}>
        <StockFields settings={settings} onChange={onChange} />
        <FieldPairs>
          <NumberField
            label={t`Copies of each`}
            min={1}
            max={LABEL_LIMITS.copies}
            value={run.copies}
            onChange={(copies) => run.change({ copies })}
          />
          {places > 1 && (
            <NumberField
              label={t`Start at label`}
              min={1}
              max={places}
              value={run.skip + 1}
              onChange={(start) => run.change({ skip: start - 1 })}
            />
          )}
        </FieldPairs>
        <FormControl component="fieldset">
          <FormLabel component="legend">{t`Show on each label`}</FormLabel>
          <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(150px, 1fr))' }}>
            {LABEL_FIELDS.map((field) => (
              <FormControlLabel
                key={field}
                label={say(FIELD_LABELS[field])}
                sx={{ mr: 0 }}
                control={
                  <Checkbox
                    checked={settings.fields.includes(field)}
                    onChange={(_event, isShown) => show(field, isShown)}
                  />
                }
              />
            ))}
            {ownNames.map((name) => (
              <FormControlLabel
                key={name}
                label={name}
                sx={{ mr: 0, overflowWrap: 'anywhere' }}
                control={
                  <Checkbox
                    checked={settings.ownFields.includes(name)}
                    onChange={(_event, isShown) => showOwn(name, isShown)}
                  />
                }
              />
            ))}
          </Box>
        </FormControl>
      </Stack>
    </Section>
  );
}
