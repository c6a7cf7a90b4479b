import { amountOf, isWeighed, readSowBy, readStock, type Stock } from '@contract/seeds';
import { plural, t } from '@lingui/core/macro';
import { useField } from 'formik';
import type { ReactElement } from 'react';
import { LOCALE } from '../../lib/locale';
import { CountField } from '../../ui/CountField';
import { FieldRow } from '../../ui/FieldRow';
import { FormTextField } from '../../ui/fields';
import { FormPartialDate } from './FormPartialDate';

export function stockWords(stock: Stock | null): string {
  if (stock === null) return t`Some seed`;
  const amount = amountOf(stock);
  if (amount === 0) return t`Used up`;
  return isWeighed(stock)
    ? t`${{ grams: amount.toLocaleString(LOCALE) }} g`
    : plural(amount, { one: '# seed', other: '# seeds' });
}

export function StockField(): ReactElement {
  const stock = readStock(useField<string>('seedStock')[0].value);
  const helperText = stock ? stockWords(stock) : t`Such as 40 or 2.5 g. Empty for some`;
  return <FormTextField name="seedStock" label={t`Seed stock`} autoComplete="off" helperText={helperText} />;
}

export function PacketYearField(): ReactElement {
  return <CountField name="packetYear" label={t`Packet year`} helperText={t`Packed or saved`} />;
}

export function SowByField(): ReactElement {
  return <FormPartialDate name="sowBy" label={t`Sow by`} read={readSowBy} />;
}

/** The part of a plant's form that only a packet has. */
export function PacketFields(): ReactElement {
  return (
    <FieldRow minWidth={140}>
      <PacketYearField />
      <SowByField />
      <StockField />
    </FieldRow>
  );
}
