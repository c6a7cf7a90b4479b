import { type FieldFormat, fits } from '@contract/fields';
import WarningIcon from '@mui/icons-material/ErrorOutlineOutlined';
import Link from '@mui/material/Link';
import type { ReactElement } from 'react';
import { formatValue, misfitWords } from './formatValue';

/** Without a field, as while they load, it is plain text. */
export function FieldValue({ field, text }: { field: FieldFormat | undefined; text: string }): ReactElement {
  if (!field || !text.trim()) return <>{text}</>;
  if (!fits(field, text)) {
    return (
      <>
        {text}{' '}
        <WarningIcon
          color="warning"
          titleAccess={misfitWords(field)}
          sx={{ fontSize: '1.1em', verticalAlign: '-0.2em' }}
        />
      </>
    );
  }
  if (field.kind !== 'LINK') return <>{formatValue(field, text)}</>;
  return (
    <Link href={text.trim()} target="_blank" rel="noreferrer">
      {text.replace(/^\s*https?:\/\/(?:www\.)?/i, '')}
    </Link>
  );
}
