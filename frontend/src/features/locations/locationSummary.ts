import { plantCount } from '../../lib/plantCount';
import { memberName } from '../sharing/useAssignees';
import type { LocationDetailsFragment } from './locations.generated';

/** "12 plants · Robin" */
export const locationSummary = ({ livingCount, assignee }: LocationDetailsFragment): string =>
  [plantCount(livingCount), assignee && memberName(assignee)].filter(Boolean).join(' · ');
