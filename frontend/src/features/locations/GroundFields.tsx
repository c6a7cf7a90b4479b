import { MAX_COUNT } from '@contract/limits';
import { convert } from '@contract/units';
import { msg, t } from '@lingui/core/macro';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { string, type StringSchema } from 'yup';
import { LOCALE } from '../../lib/locale';
import { asTyped, readDecimal } from '../../lib/typedNumbers';
import { checked } from '../../lib/validation';
import { FieldRow } from '../../ui/FieldRow';
import { FormSelect, FormTextField } from '../../ui/fields';
import { FormCheckbox } from '../../ui/FormCheckbox';
import { labelledOptions } from '../../ui/options';
import type { LocationGroundFragment } from './locations.generated';

const UNIT_NAMES = { M: msg`metres`, FT: msg`feet` };
const EXPOSURES = { outside: msg`Outside, in the frost and rain`, covered: msg`Indoors or under cover` };
const DECIMAL = { htmlInput: { inputMode: 'decimal' } } as const;

type SideUnit = keyof typeof UNIT_NAMES;

export interface GroundValues {
  isBed: boolean;
  length: string;
  width: string;
  unit: SideUnit;
  exposure: keyof typeof EXPOSURES | '';
}

const centimetresOf = (typed: string, unit: SideUnit): number | null =>
  typed.trim() ? Math.round(convert(readDecimal(typed), unit, 'CM')) : null;

const sideIn = (unit: SideUnit): StringSchema =>
  checked((typed) => {
    const size = centimetresOf(typed, unit);
    if (size === null) return undefined;
    if (!(size >= 1)) return msg`Enter a number above 0`;
    return size > MAX_COUNT.bedSideCm ? msg`That is too long for a bed` : undefined;
  });
const SIDE = string().when(['isBed', 'unit'], ([isBed, unit], unchecked) =>
  isBed ? sideIn(unit === 'FT' ? 'FT' : 'M') : unchecked,
);
export const GROUND_RULES = { length: SIDE, width: SIDE };

export function groundValues(ground: LocationGroundFragment | undefined): GroundValues {
  const { isBed = false, lengthCm, widthCm, isOutside } = ground ?? {};
  const unit = LOCALE.endsWith('-US') ? 'FT' : 'M';
  // Two decimals are finer than a centimetre in either unit, so a size that is left alone is stored as it was.
  const typed = (size: number | null | undefined): string =>
    size ? asTyped(Number(convert(size, 'CM', unit).toFixed(2))) : '';
  const exposure = isOutside == null ? '' : isOutside ? 'outside' : 'covered';
  return { isBed, unit, exposure, length: typed(lengthCm), width: typed(widthCm) };
}

export function groundOf({
  isBed,
  length,
  width,
  unit,
  exposure,
}: GroundValues): Omit<LocationGroundFragment, '__typename'> {
  const size = (typed: string): number | null => (isBed ? centimetresOf(typed, unit) : null);
  return { isBed, lengthCm: size(length), widthCm: size(width), isOutside: exposure ? exposure === 'outside' : null };
}

/** Whether a location is outside, and whether it is a bed. */
export function GroundFields({ isInside }: { isInside: boolean }): ReactElement {
  const { isBed } = useFormikContext<GroundValues>().values;
  return (
    <>
      <FormSelect
        name="exposure"
        label={t`Shelter`}
        options={labelledOptions(EXPOSURES)}
        emptyLabel={isInside ? t`The same as the location around it` : t`Not said`}
      />
      <FormCheckbox name="isBed" label={t`It is a bed for crops`} />
      {isBed && (
        <FieldRow minWidth={90}>
          <FormTextField name="length" label={t`Length`} autoComplete="off" slotProps={DECIMAL} />
          <FormTextField name="width" label={t`Width`} autoComplete="off" slotProps={DECIMAL} />
          <FormSelect name="unit" label={t`Unit`} options={labelledOptions(UNIT_NAMES)} />
        </FieldRow>
      )}
    </>
  );
}
