import List from '@mui/material/List';
import ListItem from '@mui/material/ListItem';
import ListItemButton from '@mui/material/ListItemButton';
import ListItemIcon from '@mui/material/ListItemIcon';
import ListItemText from '@mui/material/ListItemText';
import type { ReactElement, ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { say } from '../../lib/language';
import type { NavItem } from './navigation';

interface NavListProps {
  items: NavItem[];
  onNavigate: () => void;
  /** Further list items, after the links. */
  children?: ReactNode;
}

export function NavList({ items, onNavigate, children }: NavListProps): ReactElement {
  return (
    <List
      sx={{
        px: 1.5,
        '& .MuiListItemButton-root': { minHeight: 48, borderRadius: 1, px: 1.5 },
        '& .MuiListItemIcon-root': { minWidth: 36, color: 'inherit' },
        '& .MuiListItemText-primary': { fontSize: '0.9375rem', fontWeight: 500 },
        '& .active': { bgcolor: 'tint.leaf.bg', color: 'tint.leaf.fg' },
      }}
    >
      {items.map(({ label, to, Icon }) => (
        <ListItem key={to} disablePadding>
          <ListItemButton component={NavLink} to={to} onClick={onNavigate}>
            <ListItemIcon>
              <Icon fontSize="small" />
            </ListItemIcon>
            <ListItemText primary={say(label)} />
          </ListItemButton>
        </ListItem>
      ))}
      {children}
    </List>
  );
}
