import { skipToken } from '@apollo/client/react';
import type { ColumnTest } from '@contract/columns';
import { isWords } from '@contract/fields';
import { MAX_LENGTH } from '@contract/limits';
import { PLANT_STATUS_LABELS } from '@contract/vocabulary';
import { msg } from '@lingui/core/macro';
import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { type ReactElement, useState } from 'react';
import { useDebounced } from '../../lib/useDebounced';
import type { Option } from '../../ui/MultiSelect';
import { labelledOptions } from '../../ui/options';
import type { GridColumn } from './columns';
import { usePlantGroupsQuery } from './grid.generated';

const PERIODS = {
  year: msg`the start of this year`,
  '7d': msg`a week ago`,
  '1m': msg`a month ago`,
  '6m': msg`six months ago`,
  '1y': msg`a year ago`,
  '2y': msg`two years ago`,
  '3y': msg`three years ago`,
};
const YES_OR_NO = { yes: msg`Yes`, no: msg`No` };

export const isPeriod = (test: ColumnTest): boolean => test === 'SINCE' || test === 'NOT_SINCE';

function fixedOptions({ key, format }: GridColumn, test: ColumnTest): Option[] | undefined {
  if (isPeriod(test)) return labelledOptions(PERIODS);
  if (key === 'status') return labelledOptions(PLANT_STATUS_LABELS);
  if (format.kind === 'YES_NO') return labelledOptions(YES_OR_NO);
  return isWords(format.kind) && (test === 'IS' || test === 'IS_NOT') ? undefined : [];
}

interface ConditionValueProps {
  column: GridColumn;
  test: ColumnTest;
  label: string;
  value: string | undefined;
  onChange: (value: string) => void;
}

/** Offers the values in use, and takes any other text on Enter or on leaving. */
export function ConditionValue({ column, test, label, value = '', onChange }: ConditionValueProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  const fixed = fixedOptions(column, test);
  const part = useDebounced(typed?.trim());
  const conditions = part ? [{ column: column.key, test: 'CONTAINS' as const, value: part }] : [];
  const { data, previousData } = usePlantGroupsQuery(
    fixed ? skipToken : { variables: { filter: { conditions }, by: column.key } },
  );
  const inUse = (data ?? previousData)?.plantGroups.items.flatMap((group) => group.label ?? []) ?? [];
  const options = fixed ?? inUse.map((each) => ({ value: each, label: each }));

  function settle(text: string): void {
    setTyped(undefined);
    const meant =
      options.find((option) => option.label.toLowerCase() === text.trim().toLowerCase())?.value ?? text.trim();
    if (meant !== value) onChange(meant);
  }

  const shown = options.find((option) => option.value === value)?.label ?? value;
  return (
    <Autocomplete<string, false, true, true>
      freeSolo
      disableClearable
      openOnFocus
      selectOnFocus
      forcePopupIcon={options.length > 0}
      options={options.map((option) => option.label)}
      value={shown}
      inputValue={typed ?? shown}
      onInputChange={(_event, text, reason) => reason === 'input' && setTyped(text)}
      onChange={(_event, text) => settle(text)}
      onBlur={() => typed !== undefined && settle(typed)}
      sx={{ flex: '1 1 130px', maxWidth: 280 }}
      renderInput={(params) => (
        <TextField
          {...params}
          label={label}
          slotProps={{
            ...params.slotProps,
            htmlInput: { ...params.slotProps.htmlInput, maxLength: MAX_LENGTH.search },
          }}
        />
      )}
    />
  );
}
