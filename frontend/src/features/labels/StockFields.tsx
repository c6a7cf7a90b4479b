import { CUSTOM_STOCK, isStockId, placesOn, type Stock, STOCKS, TAPE_LENGTH, TAPE_STOCK } from '@contract/label-stock';
import type { Message } from '@contract/message';
import { msg, t } from '@lingui/core/macro';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import ListSubheader from '@mui/material/ListSubheader';
import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import type { ReactElement, ReactNode } from 'react';
import { say } from '../../lib/language';
import { NumberField } from '../../ui/NumberField';
import { FieldPairs } from './FieldPairs';
import type { CustomSheet, SettingsProps } from './useLabelSettings';

const LENGTH = { min: 10, max: 1200, unit: 'mm' };
const DISTANCE = { ...LENGTH, min: 0 };
const COUNT = { min: 1, max: 100 };

const MEASURES: Array<{ name: Exclude<keyof CustomSheet, 'cutMarks'>; label: Message; min: number; max: number }> = [
  { name: 'pageWidth', label: msg`Page width`, ...LENGTH },
  { name: 'pageHeight', label: msg`Page height`, ...LENGTH },
  { name: 'labelWidth', label: msg`Label width`, ...LENGTH },
  { name: 'labelHeight', label: msg`Label height`, ...LENGTH },
  { name: 'columns', label: msg`Columns`, ...COUNT },
  { name: 'rows', label: msg`Rows`, ...COUNT },
  { name: 'left', label: msg`Left margin`, ...DISTANCE },
  { name: 'top', label: msg`Top margin`, ...DISTANCE },
  { name: 'pitchX', label: msg`Pitch across`, ...DISTANCE },
  { name: 'pitchY', label: msg`Pitch down`, ...DISTANCE },
];

function describe(id: string, stock: Stock): string {
  const name = typeof stock.name === 'string' ? stock.name : say(stock.name);
  if (id === TAPE_STOCK) return name;
  const size = [stock.labelWidth, stock.labelHeight].map(Math.round).join(' × ');
  const places = placesOn(stock);
  return places > 1 ? t`${name} · ${size} mm · ${places} a sheet` : t`${name} · ${size} mm`;
}

const stockItems = (): ReactNode[] =>
  Object.entries(STOCKS).flatMap(([id, stock], index, all) => [
    stock.group !== all[index - 1]?.[1].group && <ListSubheader key={stock.group.id}>{say(stock.group)}</ListSubheader>,
    <MenuItem key={id} value={id} sx={{ whiteSpace: 'normal' }}>
      {describe(id, stock)}
    </MenuItem>,
  ]);

export function StockFields({ settings: { stock, custom, tapeLength }, onChange }: SettingsProps): ReactElement {
  return (
    <>
      <TextField
        select
        fullWidth
        label={t`Label stock`}
        value={stock}
        sx={{ '&& .MuiSelect-select': { whiteSpace: 'normal' } }}
        onChange={({ target }) => onChange({ stock: isStockId(target.value) ? target.value : CUSTOM_STOCK })}
      >
        {stockItems()}
        <MenuItem value={CUSTOM_STOCK}>{t`Custom size`}</MenuItem>
      </TextField>

      {stock === TAPE_STOCK && (
        <NumberField
          label={t`Label length`}
          unit="mm"
          min={TAPE_LENGTH.min}
          max={TAPE_LENGTH.max}
          value={tapeLength}
          onChange={(length) => onChange({ tapeLength: length })}
        />
      )}

      {stock === CUSTOM_STOCK && (
        <>
          <FieldPairs>
            {MEASURES.map(({ name, label, ...field }) => (
              <NumberField
                key={name}
                label={say(label)}
                {...field}
                value={custom[name]}
                onChange={(value) => onChange({ custom: { ...custom, [name]: value } })}
              />
            ))}
          </FieldPairs>
          <FormControlLabel
            label={t`Cut marks, for plain paper`}
            control={
              <Checkbox
                checked={custom.cutMarks === true}
                onChange={(_event, cutMarks) => onChange({ custom: { ...custom, cutMarks } })}
              />
            }
          />
        </>
      )}
    </>
  );
}
