import { plural, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { formatDay } from '../../lib/dates';
import { paths } from '../../lib/paths';
import { RowLink } from '../../ui/RowLink';
import { ListRow, RowList } from '../../ui/RowList';
import type { CrossFaceFragment } from './crosses.generated';

/** "Pollinated 3 May 2025 · Harvested 9 Sep 2025 · 12 seedlings". */
export const crossSummary = ({ pollinatedOn, harvestedOn, seedlingCount }: CrossFaceFragment): string =>
  [
    pollinatedOn && t`Pollinated ${{ day: formatDay(pollinatedOn) }}`,
    harvestedOn && t`Harvested ${{ day: formatDay(harvestedOn) }}`,
    plural(seedlingCount, { 0: 'No seedlings yet', one: '# seedling', other: '# seedlings' }),
  ]
    .filter(Boolean)
    .join(' · ');

export function CrossRows({ crosses }: { crosses: readonly CrossFaceFragment[] }): ReactElement {
  return (
    <RowList>
      {crosses.map((cross) => (
        <ListRow
          key={cross.id}
          title={<RowLink to={paths.cross(cross.id)}>{cross.formula}</RowLink>}
          detail={crossSummary(cross)}
        />
      ))}
    </RowList>
  );
}
