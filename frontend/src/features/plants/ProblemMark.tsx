import BugIcon from '@mui/icons-material/PestControlOutlined';
import Chip from '@mui/material/Chip';
import type { SxProps } from '@mui/material/styles';
import type { ReactElement } from 'react';

/** Marks a plant that has an open problem, and nothing otherwise. */
export function ProblemMark({
  problems,
  sx,
}: {
  problems: ReadonlyArray<{ name: string }>;
  sx?: SxProps;
}): ReactElement | null {
  if (problems.length === 0) return null;
  return (
    <Chip
      size="small"
      icon={<BugIcon color="inherit" />}
      label={problems.map(({ name }) => name).join(', ')}
      sx={{ bgcolor: 'tint.rose.bg', color: 'tint.rose.fg', minWidth: 0, ...sx }}
    />
  );
}
