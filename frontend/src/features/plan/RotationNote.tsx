import { skipToken } from '@apollo/client/react';
import { type Day, readDay } from '@contract/days';
import { isPlannable } from '@contract/plan';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { rotationWords } from '../ground/rotationWords';
import { useRotationWarningQuery } from './plan.generated';

export interface Arrival {
  varietyId: string | undefined;
  /** About when it goes in. Today unless it is a whole day. */
  on: Day | undefined;
}

/** Shows nothing unless the crop's family would be back in the bed too soon. */
export function RotationNote({
  locationId,
  varietyId,
  on,
}: Arrival & { locationId: string | undefined }): ReactElement {
  const day = on && readDay(on) && isPlannable(on) ? on : undefined;
  const isAsked = locationId && varietyId;
  const { data } = useRotationWarningQuery(isAsked ? { variables: { locationId, varietyId, on: day } } : skipToken);
  return (
    <Typography
      aria-live="polite"
      variant="body2"
      sx={{ color: 'tint.clay.fg', fontWeight: 600, overflowWrap: 'anywhere' }}
    >
      {isAsked && data?.rotationWarning && rotationWords(data.rotationWarning)}
    </Typography>
  );
}
