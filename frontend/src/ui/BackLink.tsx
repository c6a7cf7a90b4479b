import ArrowBackIcon from '@mui/icons-material/ArrowBack';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

export function BackLink({ label, ...link }: { to: string; state?: string; label: string }): ReactElement {
  return (
    <Button component={Link} {...link} startIcon={<ArrowBackIcon />} sx={{ ml: -1, mt: -1.5, mb: 0.5, px: 1 }}>
      {label}
    </Button>
  );
}
