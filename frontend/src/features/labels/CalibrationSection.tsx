import { LABEL_LIMITS } from '@contract/labels';
import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { ErrorNotice } from '../../ui/Notice';
import { NumberField } from '../../ui/NumberField';
import { Section } from '../../ui/Section';
import { FieldPairs } from './FieldPairs';
import { useLabelFile } from './useLabelFile';
import type { LabelRun } from './useLabelRun';
import { offsetOf, type SettingsProps } from './useLabelSettings';

const RANGE = { min: -LABEL_LIMITS.offset, max: LABEL_LIMITS.offset, unit: 'mm' };

export function CalibrationSection({ run, settings, onChange }: SettingsProps & { run: LabelRun }): ReactElement {
  const file = useLabelFile();
  const offset = offsetOf(settings);
  const move = (changes: { x: number } | { y: number }): void =>
    onChange({ offsets: [...settings.offsets.filter((other) => other !== offset), { ...offset, ...changes }] });

  return (
    <Section title={t`Line up your printer`}>
      <Stack spacing={2}>
        <Typography variant="body2" color="textSecondary">
          {run.sheet.printable
            ? t`Print the calibration page on one label. If its frame is off centre, move it here.`
            : t`Print the calibration page on plain paper and hold it to the light over a sheet of labels. Read the two rulers where the edges of the first label cross them, and add those numbers here.`}{' '}
          {t`This browser remembers them for each stock.`}
        </Typography>
        <FieldPairs>
          <NumberField label={t`Move right`} {...RANGE} value={offset.x} onChange={(x) => move({ x })} />
          <NumberField label={t`Move down`} {...RANGE} value={offset.y} onChange={(y) => move({ y })} />
        </FieldPairs>
        <ErrorNotice message={file.error} />
        <Button
          variant="outlined"
          disabled={file.progress !== undefined}
          onClick={() => file.save('calibration', run.input)}
        >
          {t`Download calibration page`}
        </Button>
      </Stack>
    </Section>
  );
}
