import { t } from '@lingui/core/macro';
import Add from '@mui/icons-material/Add';
import Close from '@mui/icons-material/Close';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import Stack from '@mui/material/Stack';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { FormSelect, FormTextField } from '../../../ui/fields';
import { FormMultiSelect } from '../../../ui/listFields';
import { labelledOptions } from '../../../ui/options';
import { type BadgeValues, BLANK_KEYWORD, kindOf } from './badgeForm';
import { ACCOUNT_RULE_KINDS, KEYWORD_FIELDS, PLANT_FIELDS, STATISTICS, VARIETY_KEYWORD_FIELDS } from './ruleWords';

const NUMERIC = { htmlInput: { inputMode: 'numeric' } } as const;

function KeywordFields(): ReactElement {
  const { values, setFieldValue } = useFormikContext<BadgeValues>();
  const { keywords, category } = values;
  const offered = category === 'plant' ? VARIETY_KEYWORD_FIELDS : KEYWORD_FIELDS;
  return (
    <>
      {keywords.map(({ field }, index) => (
        <Stack key={index} direction="row" spacing={1} sx={{ alignItems: 'start' }}>
          <FormSelect
            name={`keywords.${index}.field`}
            label={t`Look in`}
            options={labelledOptions({ ...offered, [field]: KEYWORD_FIELDS[field] })}
          />
          <FormTextField name={`keywords.${index}.keyword`} label={t`Keyword`} />
          {keywords.length > 1 && (
            <IconButton
              aria-label={t`Remove keyword ${{ number: index + 1 }}`}
              onClick={() => void setFieldValue('keywords', keywords.toSpliced(index, 1))}
              sx={{ top: 8 }}
            >
              <Close fontSize="small" />
            </IconButton>
          )}
        </Stack>
      ))}
      <Button
        startIcon={<Add />}
        onClick={() => void setFieldValue('keywords', [...keywords, BLANK_KEYWORD])}
        sx={{ alignSelf: 'start', mt: -1 }}
      >
        {t`Or another keyword`}
      </Button>
    </>
  );
}

export function RuleFields(): ReactElement {
  const kind = kindOf(useFormikContext<BadgeValues>().values);
  return (
    <>
      {kind !== 'PLANT_KEYWORD' && (
        <FormSelect name="kind" label={t`Earned when`} options={labelledOptions(ACCOUNT_RULE_KINDS)} />
      )}
      {(kind === 'PLANT_KEYWORD' || kind === 'ANY_PLANT_KEYWORD') && <KeywordFields />}
      {kind === 'STATISTIC' && (
        <Stack direction="row" spacing={1}>
          <FormSelect name="statistic" label={t`Count`} options={labelledOptions(STATISTICS)} />
          <FormTextField name="atLeast" label={t`At least`} slotProps={NUMERIC} sx={{ maxWidth: '36%' }} />
        </Stack>
      )}
      {kind === 'EVERY_PLANT_HAS' && (
        <FormMultiSelect name="fields" label={t`Details`} options={labelledOptions(PLANT_FIELDS)} />
      )}
      {kind === 'SEASONS' && <FormTextField name="atLeast" label={t`Seasons, out of 4`} slotProps={NUMERIC} />}
    </>
  );
}
