import { t } from '@lingui/core/macro';
import DownIcon from '@mui/icons-material/ArrowDownward';
import UpIcon from '@mui/icons-material/ArrowUpward';
import Button from '@mui/material/Button';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { type ReactElement, useState } from 'react';
import { say } from '../../lib/language';
import { PLANT_SORTS, type PlantListParams } from './usePlantListParams';

const SORTS = Object.entries(PLANT_SORTS);

export function PlantSortMenu({ params: { shownSort, update } }: { params: PlantListParams }): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const isAscending = shownSort.direction === 'asc';
  const [, shown] = SORTS.find(([key]) => key === shownSort.key) ?? [];
  const label = shown ? say(shown.label) : t`A column of the table`;
  const choose = (sort: string, order?: string): void => {
    setAnchor(undefined);
    update({ sort, order });
  };

  return (
    <>
      <Button
        aria-haspopup="menu"
        aria-label={isAscending ? t`Sort: ${label}, ascending` : t`Sort: ${label}, descending`}
        startIcon={isAscending ? <UpIcon /> : <DownIcon />}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {label}
      </Button>
      <Menu open={anchor !== undefined} anchorEl={anchor} onClose={() => setAnchor(undefined)}>
        {SORTS.map(([key, sort], index) => (
          <MenuItem
            key={key}
            selected={key === shownSort.key}
            divider={index === SORTS.length - 1}
            onClick={() => choose(key)}
          >
            {say(sort.label)}
          </MenuItem>
        ))}
        <MenuItem onClick={() => choose(shownSort.key, isAscending ? 'desc' : 'asc')}>{t`Reverse the order`}</MenuItem>
      </Menu>
    </>
  );
}
