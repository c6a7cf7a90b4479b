import Link from '@mui/material/Link';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { Link as RouterLink, useLocation } from 'react-router-dom';

interface AuthCardProps {
  title: string;
  lead: string;
  otherWay: { question: string; label: string; to: string };
  children: ReactNode;
}

export function AuthCard({ title, lead, otherWay, children }: AuthCardProps): ReactElement {
  // Carries the remembered location between the sign-in and sign-up forms.
  const state: unknown = useLocation().state;
  return (
    <>
      <Paper sx={{ p: { xs: 2.5, sm: 4 } }}>
        <Typography variant="h1">{title}</Typography>
        <Typography color="textSecondary" sx={{ mt: 0.5, mb: 3 }}>
          {lead}
        </Typography>
        {children}
      </Paper>
      <Typography color="textSecondary" sx={{ mt: 1.5, textAlign: 'center' }}>
        {otherWay.question}{' '}
        <Link
          component={RouterLink}
          to={otherWay.to}
          state={state}
          sx={{ display: 'inline-block', py: 1.25, fontWeight: 600 }}
        >
          {otherWay.label}
        </Link>
      </Typography>
    </>
  );
}
