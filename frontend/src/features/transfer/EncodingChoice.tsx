import { type Encoding, ENCODING_LABELS } from '@contract/encodings';
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { labelledOptions } from '../../ui/options';
import { SelectField } from '../../ui/SelectField';
import type { ImportChoices } from './importRequests';

interface EncodingChoiceProps {
  encoding: Encoding;
  choices: ImportChoices;
  onChange: (choices: ImportChoices) => void;
}

export function EncodingChoice({ encoding, choices, onChange }: EncodingChoiceProps): ReactElement {
  return (
    <SelectField
      label={t`Encoding`}
      value={encoding}
      options={labelledOptions(ENCODING_LABELS)}
      onChange={(chosen) => onChange({ ...choices, encoding: chosen })}
    />
  );
}
