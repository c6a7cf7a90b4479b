import { t } from '@lingui/core/macro';
import ExpandMore from '@mui/icons-material/ExpandMore';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Container from '@mui/material/Container';
import ListItemText from '@mui/material/ListItemText';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import type { CollectionNameFragment } from '../../lib/collection.generated';
import { say } from '../../lib/language';
import { paths } from '../../lib/paths';
import { askBeforeLeaving, SCREEN } from '../../lib/unsavedWork';
import { switchCollection, useCollections, useFollowCollection } from '../../lib/useCollection';
import { ROLE_LABELS } from './roles';

/** Says which collection is open, to anyone who is in more than one. */
export function CollectionSwitcher(): ReactElement | null {
  const { all, open } = useCollections();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const navigate = useNavigate();
  useFollowCollection(useSearchParams()[0].get('collection') ?? undefined);
  if (!open || all.length < 2) return null;

  async function choose(collection: CollectionNameFragment): Promise<void> {
    setAnchor(undefined);
    // The screen that is open may be about a plant of the old one, and would lead straight back to it.
    await navigate(paths.dashboard, { flushSync: true });
    switchCollection(collection);
  }

  return (
    <Box
      component="aside"
      aria-label={t`Collection`}
      sx={{ bgcolor: open.isHome ? 'background.sunken' : 'tint.sun.bg' }}
    >
      <Container sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
        <Button
          color="inherit"
          endIcon={<ExpandMore />}
          aria-haspopup="menu"
          onClick={(event) => setAnchor(event.currentTarget)}
          sx={{ ml: -1, minWidth: 0 }}
        >
          <Typography noWrap variant="subtitle2" component="span">
            {open.name}
          </Typography>
        </Button>
        <Typography variant="body2" color="textSecondary">
          {say(ROLE_LABELS[open.role])}
        </Typography>
      </Container>
      <Menu anchorEl={anchor} open={anchor !== undefined} onClose={() => setAnchor(undefined)}>
        {all.map((collection) => (
          <MenuItem
            key={collection.id}
            selected={collection === open}
            onClick={() => askBeforeLeaving(SCREEN, () => void choose(collection))}
          >
            <ListItemText
              primary={collection.name}
              secondary={say(ROLE_LABELS[collection.role])}
              slotProps={{ primary: { noWrap: true } }}
            />
          </MenuItem>
        ))}
      </Menu>
    </Box>
  );
}
