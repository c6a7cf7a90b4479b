import { boxOfPlace, placesOn, type Sheet } from '@contract/label-stock';
import Box from '@mui/material/Box';
import type { ReactElement } from 'react';

interface SheetPictureProps {
  sheet: Sheet;
  /** What is printed on it. */
  svg: string | undefined;
  description: string;
  /** How many places are used already. */
  skip: number;
  onStartAt: ((place: number) => void) | undefined;
}

/** A page of labels to scale. The outlines are for fingers and mice: keyboards have the "Start at label" field. */
export function SheetPicture({ sheet, svg, description, skip, onStartAt }: SheetPictureProps): ReactElement {
  const { pageWidth, pageHeight } = sheet;
  return (
    <Box
      component="svg"
      role="img"
      aria-label={description}
      viewBox={`0 0 ${pageWidth} ${pageHeight}`}
      // Paper is white in the dark theme too.
      sx={({ vars }) => ({
        display: 'block',
        width: '100%',
        bgcolor: 'common.white',
        boxShadow: 2,
        '& rect': { fill: vars.palette.grey[500], fillOpacity: 0, stroke: vars.palette.grey[400] },
        '& rect[data-used=true]': { fillOpacity: 0.35 },
        ...(onStartAt && { '& rect:hover': { cursor: 'pointer', fill: vars.palette.primary.main, fillOpacity: 0.2 } }),
      })}
    >
      {svg && <image href={`data:image/svg+xml,${encodeURIComponent(svg)}`} width={pageWidth} height={pageHeight} />}
      {Array.from({ length: placesOn(sheet) }, (_, place) => (
        <rect
          key={place}
          {...boxOfPlace(sheet, place)}
          rx={sheet.cutMarks ? 0 : 1.5}
          vectorEffect="non-scaling-stroke"
          data-used={place < skip}
          onClick={() => onStartAt?.(place)}
        />
      ))}
    </Box>
  );
}
