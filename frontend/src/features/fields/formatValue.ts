import { formatCell } from '@contract/cell-text';
import type { FieldFormat } from '@contract/fields';
import { t } from '@lingui/core/macro';
import { say } from '../../lib/language';
import { LOCALE } from '../../lib/locale';

export const formatValue = (format: FieldFormat, text: string): string => formatCell(say, { format }, text, LOCALE);

export const misfitWords = ({ kind, unit }: FieldFormat): string =>
  ({
    TEXT: '',
    NUMBER: unit ? t`Not a number in ${unit}, so it stays as text` : t`Not a number, so it stays as text`,
    MONEY: unit ? t`Not an amount in ${unit}, so it stays as text` : t`Not an amount, so it stays as text`,
    DATE: t`Not a date, so it stays as text`,
    YES_NO: t`Neither yes nor no, so it stays as text`,
    CHOICE: t`Not one of the choices, so it stays as text`,
    LINK: t`Not a web address, so it stays as text`,
  })[kind];
