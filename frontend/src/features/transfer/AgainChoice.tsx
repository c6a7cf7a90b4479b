import type { AgainChoice as Choice } from '@contract/imports';
import { msg, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { labelledOptions } from '../../ui/options';
import { SelectField } from '../../ui/SelectField';
import type { Importer } from './useImport';

const CHOICES = { update: msg`Update the plants that are here`, add: msg`Add these rows as new plants` };

/** For a sheet that was imported before, and now says more. */
export function AgainChoice({ importer: { report, choices, choose } }: { importer: Importer }): ReactElement | null {
  if (report?.question !== 'again' && !choices.again) return null;
  return (
    <SelectField<Choice>
      label={t`Rows that were imported before`}
      value={choices.again}
      options={labelledOptions(CHOICES)}
      onChange={(again) => choose({ ...choices, again })}
    />
  );
}
