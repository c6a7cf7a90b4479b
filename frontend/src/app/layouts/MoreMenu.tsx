import { t } from '@lingui/core/macro';
import ExpandMore from '@mui/icons-material/ExpandMore';
import Button from '@mui/material/Button';
import ListItemIcon from '@mui/material/ListItemIcon';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { say } from '../../lib/language';
import type { NavItem } from './navigation';

export function MoreMenu({ items }: { items: NavItem[] }): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const close = (): void => setAnchor(undefined);
  return (
    <>
      <Button
        aria-haspopup="menu"
        aria-expanded={anchor !== undefined}
        endIcon={<ExpandMore />}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {t`More`}
      </Button>
      <Menu anchorEl={anchor} open={anchor !== undefined} onClose={close}>
        {items.map(({ label, to, Icon }) => (
          <MenuItem key={to} component={Link} to={to} onClick={close}>
            <ListItemIcon>
              <Icon fontSize="small" />
            </ListItemIcon>
            {say(label)}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
