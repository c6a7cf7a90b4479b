import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import type { UrlParams } from '../../lib/useUrlParams';
import { SelectField } from '../../ui/SelectField';
import { useOpenProblemNamesQuery } from './plants.generated';

/** Offered only while there is a problem to filter by. */
export function ProblemFilter({ params }: { params: UrlParams }): ReactElement | null {
  const problems = useOpenProblemNamesQuery().data?.problems.items ?? [];
  const chosen = params.text('problem');
  if (problems.length === 0 && !chosen) return null;
  const options = [
    { value: 'any', label: t`With any problem` },
    ...problems.map(({ id, name }) => ({ value: id, label: name })),
  ];
  if (chosen && !options.some(({ value }) => value === chosen)) options.push({ value: chosen, label: t`One problem` });
  return (
    <SelectField
      label={t`Health`}
      emptyLabel={t`All plants`}
      options={options}
      value={chosen}
      onChange={(problem) => params.update({ problem })}
    />
  );
}
