import { plantCount } from '../../lib/plantCount';
import { memberName } from '../sharing/useAssignees';
import type { LocationDetailsFragment } from './locations.generated';

/** "12 plants · Robin" */
export const locationSummary = ({ plantCount: count, assignee }: LocationDetailsFragment): string =>
  [plantCount(count), assignee && memberName(assignee)].filter(Boolean).join(' · ');
