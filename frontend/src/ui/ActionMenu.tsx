import { t } from '@lingui/core/macro';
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

/** A screen reader needs to know the row: give its name as `subject`, or else the button's whole `label`. */
type ActionMenuProps = { actions: Action[] } & ({ subject: string } | { label: string });

/** What can be done to one row of a table. */
export function ActionMenu({ actions, ...row }: ActionMenuProps): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <IconButton
        aria-label={'label' in row ? row.label : t`Actions for ${{ name: row.subject }}`}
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
