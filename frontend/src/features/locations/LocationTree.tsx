import InsideIcon from '@mui/icons-material/SubdirectoryArrowRight';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { LocationMenu } from './LocationMenu';
import type { LocationDetailsFragment } from './locations.generated';
import { locationSummary } from './locationSummary';

/** Deeper than this, indenting would leave a phone no room for the name. */
const MAX_INDENT = 4;

/** Takes the locations in the server's order, each before those inside it. */
export function LocationTree({ locations }: { locations: readonly LocationDetailsFragment[] }): ReactElement {
  return (
    <Paper component="ul" sx={{ m: 0, p: 0, maxWidth: 720 }}>
      {locations.map((location, index) => (
        <Box
          component="li"
          key={location.id}
          sx={{
            display: 'flex',
            alignItems: 'center',
            gap: 1,
            pl: 2 + 2 * Math.min(Math.max(location.depth - 1, 0), MAX_INDENT),
            pr: 2,
            borderTop: index > 0 && location.depth === 0 ? 1 : 0,
            borderColor: 'divider',
          }}
        >
          {location.depth > 0 && <InsideIcon fontSize="small" color="disabled" />}
          <Link
            component={RouterLink}
            to={paths.location(location.id)}
            variant={location.depth === 0 ? 'h4' : 'body1'}
            color="inherit"
            underline="hover"
            sx={{ flex: 1, py: 1.5, overflowWrap: 'anywhere' }}
          >
            {location.name}
          </Link>
          <Typography variant="body2" color="textSecondary" noWrap sx={{ flex: 'none', maxWidth: '45%' }}>
            {locationSummary(location)}
          </Typography>
          <LocationMenu location={location} />
        </Box>
      ))}
    </Paper>
  );
}
