import { useTheme } from '@mui/material/styles';
import type { ReactElement } from 'react';
import { drawingFor } from './plantDrawings';

const mix = (colour: string, percent: number, ground: string): string =>
  `color-mix(in oklab, ${colour} ${percent}%, ${ground})`;

/** An ink and wash sketch of a kind of plant. It fills its parent. */
export function PlantDrawing({ plantType }: { plantType?: string | null | undefined }): ReactElement {
  const { tint: tints, primary, background } = useTheme().vars.palette;
  const { tint, strokes } = drawingFor(plantType);
  const { bg, fg } = tints[tint];
  const fills = {
    leaf: mix(primary.main, 36, tints.leaf.bg),
    accent: mix(fg, 42, bg),
    earth: mix(tints.sun.fg, 25, tints.sun.bg),
  };

  return (
    <svg
      aria-hidden
      viewBox="-8 -8 136 136"
      style={{ display: 'block', width: '100%', height: '100%', background: mix(bg, 60, background.paper) }}
    >
      <circle cx={60} cy={60} r={56} style={{ fill: bg }} />
      <g strokeWidth={1.5} strokeLinecap="round" strokeLinejoin="round" style={{ stroke: tints.leaf.fg }}>
        {strokes.map(([path, fill]) => (
          <path key={path} d={path} style={{ fill: fill ? fills[fill] : 'none' }} />
        ))}
      </g>
    </svg>
  );
}
