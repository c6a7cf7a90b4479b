import MoreVert from '@mui/icons-material/MoreVert';
import IconButton from '@mui/material/IconButton';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { type ReactElement, useState } from 'react';

export interface Action {
  label: string;
  onClick: () => void;
  destructive?: boolean;
}

/** What can be done to one row of a table. `subject` names the row for screen readers. */
export function ActionMenu({ subject, actions }: { subject: string; actions: Action[] }): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <IconButton
        aria-label={`Actions for ${subject}`}
        aria-haspopup="menu"
        edge="end"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <MoreVert fontSize="small" />
      </IconButton>
      <Menu anchorEl={anchor} open={anchor !== undefined} onClose={() => setAnchor(undefined)}>
        {actions.map(({ label, onClick, destructive }) => (
          <MenuItem
            key={label}
            sx={{ color: destructive ? 'error.main' : undefined }}
            onClick={() => {
              setAnchor(undefined);
              onClick();
            }}
          >
            {label}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
