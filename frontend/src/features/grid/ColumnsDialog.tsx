import { COLUMN_LIMITS } from '@contract/columns';
import { t } from '@lingui/core/macro';
import DownIcon from '@mui/icons-material/ArrowDownward';
import UpIcon from '@mui/icons-material/ArrowUpward';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import IconButton from '@mui/material/IconButton';
import Slider from '@mui/material/Slider';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { ForEditors } from '../../ui/ForEditors';
import { Modal, ModalActions } from '../../ui/Modal';
import { type Columns, type GridColumn, moved, resized, WIDTH } from './columns';

/** Everything that dragging a heading does can be done here by keyboard. */
export function ColumnsDialog({
  columns: { shown, shownFirst, arrange },
  onClose,
}: {
  columns: Columns;
  onClose: () => void;
}): ReactElement {
  // A row keeps its place when it is ticked, so that nothing moves under the finger.
  const [rows, setRows] = useState(shownFirst);
  const [ticked, setTicked] = useState(shown.map(({ key }) => key));

  function change(next: GridColumn[], keys = ticked): void {
    setRows(next);
    setTicked(keys);
    arrange(next.filter(({ key }) => keys.includes(key)));
  }

  return (
    <Modal open title={t`Columns`} onClose={onClose}>
      {rows.map(({ key, label, width }, at) => {
        const isShown = ticked.includes(key);
        const shift = (to: number): void => void (to > 0 && to < rows.length && change(moved(rows, at, to)));
        return (
          <Box key={key} sx={{ display: 'flex', alignItems: 'center', overflowWrap: 'anywhere' }}>
            <FormControlLabel
              label={label}
              sx={{ flex: 1 }}
              disabled={at === 0 || (!isShown && ticked.length >= COLUMN_LIMITS.columns)}
              control={
                <Checkbox
                  checked={isShown}
                  onChange={() => change(rows, isShown ? ticked.filter((each) => each !== key) : [...ticked, key])}
                />
              }
            />
            {isShown && (
              <Slider
                size="small"
                aria-label={t`Width of ${label}`}
                min={WIDTH.least}
                max={WIDTH.most}
                step={8}
                value={width}
                onChange={(_event, value) => setRows(resized(rows, key, value))}
                onChangeCommitted={(_event, value) => change(resized(rows, key, value))}
                sx={{ flex: 'none', width: { xs: 56, sm: 120 }, mr: 2 }}
              />
            )}
            <Box sx={{ display: 'flex', visibility: isShown && at > 0 ? 'visible' : 'hidden' }}>
              <IconButton aria-label={t`Move ${label} earlier`} onClick={() => shift(at - 1)}>
                <UpIcon fontSize="small" />
              </IconButton>
              <IconButton aria-label={t`Move ${label} later`} onClick={() => shift(at + 1)}>
                <DownIcon fontSize="small" />
              </IconButton>
            </Box>
          </Box>
        );
      })}
      <ModalActions>
        <ForEditors>
          <Button component={Link} to={paths.fields}>
            {t`Set up fields`}
          </Button>
        </ForEditors>
        <Button variant="contained" onClick={onClose}>
          {t`Done`}
        </Button>
      </ModalActions>
    </Modal>
  );
}
