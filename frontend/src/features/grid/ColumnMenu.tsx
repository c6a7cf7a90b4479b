import Button from '@mui/material/Button';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { GridColumn } from './columns';

interface ColumnMenuProps {
  label: string;
  icon?: ReactNode;
  columns: GridColumn[];
  chosen?: string | undefined;
  /** Offers no column under this label. */
  noneLabel?: string | undefined;
  disabled?: boolean;
  onChoose: (column: GridColumn | undefined) => void;
}

/** A button that offers the columns. */
export function ColumnMenu({
  label,
  icon,
  columns,
  chosen,
  noneLabel,
  disabled,
  onChoose,
}: ColumnMenuProps): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const choose = (column?: GridColumn): void => {
    setAnchor(undefined);
    onChoose(column);
  };
  return (
    <>
      <Button
        aria-haspopup="menu"
        startIcon={icon}
        disabled={disabled}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <span style={{ maxWidth: 160, overflow: 'hidden', textOverflow: 'ellipsis' }}>{label}</span>
      </Button>
      <Menu anchorEl={anchor} open={anchor !== undefined} onClose={() => setAnchor(undefined)}>
        {noneLabel && (
          <MenuItem divider onClick={() => choose()}>
            {noneLabel}
          </MenuItem>
        )}
        {columns.map((column, at) => (
          <MenuItem
            key={column.key}
            dense
            divider={column.field && !columns[at + 1]?.field}
            selected={column.key === chosen}
            onClick={() => choose(column)}
          >
            {column.label}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
