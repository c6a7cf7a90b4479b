import Box from '@mui/material/Box';
import type { ReactElement } from 'react';

/** Where each leaf joins the stem, the way it points, and its size. */
const LEAVES = [
  [146, 372, -72, 1.05],
  [143, 338, 58, 1.15],
  [142, 286, -62, 1.12],
  [145, 246, 54, 1.08],
  [151, 200, -48, 0.98],
  [158, 166, 56, 0.88],
  [167, 128, -34, 0.76],
  [174, 104, 62, 0.62],
  [183, 78, 16, 0.64],
] as const;

const BLADE = 'M0 -12C-30 -30 -27 -78 0 -112C27 -78 30 -30 0 -12Z';
const VEINS = 'M0 0V-100M0 -28l-14 -15M0 -28l14 -15M0 -46l-14 -15M0 -46l14 -15M0 -64l-10 -13M0 -64l10 -13';

/** A sprig taped to the page, as in a herbarium. */
export function PressedSprig(): ReactElement {
  return (
    <Box
      component="svg"
      viewBox="0 0 300 470"
      aria-hidden
      sx={({ vars: { palette } }) => ({
        height: 'min(52dvh, 460px)',
        fill: 'none',
        stroke: palette.tint.leaf.fg,
        strokeWidth: 1.2,
        strokeLinecap: 'round',
        '& .blade': { fill: palette.tint.leaf.bg },
        '& rect': { fill: palette.tint.sun.bg, stroke: palette.divider, opacity: 0.85 },
      })}
    >
      <path d="M160 462C132 350 134 220 183 78" strokeWidth={2.6} />
      {LEAVES.map(([x, y, angle, scale]) => (
        <g key={y} transform={`translate(${x} ${y}) rotate(${angle}) scale(${scale})`}>
          <path className="blade" d={BLADE} />
          <path d={VEINS} strokeWidth={0.8} />
        </g>
      ))}
      <rect x={116} y={412} width={72} height={22} transform="rotate(-12 152 423)" />
    </Box>
  );
}
