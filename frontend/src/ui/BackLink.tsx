import ArrowBackIcon from '@mui/icons-material/ArrowBack';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

export function BackLink({ to, label }: { to: string; label: string }): ReactElement {
  return (
    <Button component={Link} to={to} startIcon={<ArrowBackIcon />} sx={{ ml: -1, mt: -1.5, mb: 0.5, px: 1 }}>
      {label}
    </Button>
  );
}
