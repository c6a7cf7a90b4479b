import { t } from '@lingui/core/macro';
import { expect, test } from 'vitest';

test('a name that looks like an escape is shown as it was typed', () => {
  const name = 'C:\\x41';
  expect(t`Uploading ${name}`).toBe('Uploading C:\\x41');
});
