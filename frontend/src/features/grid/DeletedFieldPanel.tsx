import { writeCondition } from '@contract/list-address';
import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { EmptyPanel } from '../../ui/panels';
import type { PlantListParams } from '../plants/usePlantListParams';
import type { Columns } from './columns';

/** The fields that the list is filtered, sorted or grouped by, and that the collection no longer has. */
export const deletedFieldsIn = ({ conditions, shownSort, groupBy }: PlantListParams, { all }: Columns): string[] =>
  [...conditions.map(({ column }) => column), shownSort.key, groupBy ?? []]
    .flat()
    .filter((key) => !all.some((column) => column.key === key));

/** It asks, since without its condition the list would hold plants that were not meant. */
export function DeletedFieldPanel({ params, keys }: { params: PlantListParams; keys: string[] }): ReactElement {
  const leaveOut = (): void =>
    params.update({
      where: params.conditions.filter(({ column }) => !keys.includes(column)).map(writeCondition),
      ...(keys.includes(params.shownSort.key) && { sort: undefined, order: undefined }),
      ...(keys.includes(params.text('group')) && { group: undefined, open: undefined }),
    });
  return (
    <EmptyPanel
      title={t`This list uses a field that has been deleted or merged`}
      action={<Button variant="contained" onClick={leaveOut}>{t`Leave it out`}</Button>}
    />
  );
}
