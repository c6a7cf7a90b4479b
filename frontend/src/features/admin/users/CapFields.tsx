import { msg, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { object } from 'yup';
import type { CapsInput } from '../../../lib/schema.generated';
import { checked } from '../../../lib/validation';
import { FormTextField } from '../../../ui/fields';

export type CapValues = Record<keyof CapsInput, string>;

const NUMERIC = { htmlInput: { inputMode: 'numeric' } } as const;

const cap = checked((value) =>
  /^\d{0,9}$/.test(value.trim()) ? undefined : msg`Enter a whole number of up to 9 digits, or nothing for no limit`,
);
export const capsSchema = object({ plants: cap, photoMb: cap });

export const capValuesOf = ({ plants, photoMb }: CapsInput): CapValues => ({
  plants: String(plants ?? ''),
  photoMb: String(photoMb ?? ''),
});

const capOf = (text: string): number | null => (text.trim() ? Number(text) : null);

export const capsInputOf = ({ plants, photoMb }: CapValues): CapsInput => ({
  plants: capOf(plants),
  photoMb: capOf(photoMb),
});

export function CapFields(): ReactElement {
  const helperText = t`Leave it empty for no limit.`;
  return (
    <>
      <FormTextField name="plants" label={t`Most plants`} helperText={helperText} slotProps={NUMERIC} />
      <FormTextField name="photoMb" label={t`Most MB of photos`} helperText={helperText} slotProps={NUMERIC} />
    </>
  );
}
