import { MAX_LENGTH } from '@contract/limits';
import { msg } from '@lingui/core/macro';
import AddIcon from '@mui/icons-material/Add';
import Autocomplete from '@mui/material/Autocomplete';
import Box from '@mui/material/Box';
import CircularProgress from '@mui/material/CircularProgress';
import TextField from '@mui/material/TextField';
import type { ReactElement, ReactNode } from 'react';
import { say } from '../lib/language';
import { NOT_PICKED, useUnsettled } from './unsettled';

export const KEEP_TYPING = msg`Type at least 2 characters to search`;
export const SEARCHING = msg`Searching...`;

const LINE_STYLE = { minHeight: 44, opacity: 1, overflowWrap: 'anywhere' } as const;
/** Keeps the action in sight below a long list. */
const PINNED = {
  position: 'sticky',
  bottom: -8,
  mb: -1,
  borderTop: 1,
  borderColor: 'divider',
  bgcolor: 'background.paper',
  '&&&.Mui-focused': { bgcolor: 'tint.leaf.bg' },
};

interface SearchPickerProps<Item> {
  label: string;
  placeholder?: string;
  value: Item | null;
  onChange: (item: Item | null) => void;
  /** What is being typed; empty while the field shows its value. */
  query: string;
  onQueryChange: (query: string) => void;
  items: readonly Item[];
  /** True while `items` do not yet answer `query`. */
  loading: boolean;
  labelOf: (item: Item) => string;
  renderItem: (item: Item) => ReactNode;
  /** A line above the items, such as why there are none. */
  message?: string | undefined;
  /** The last line of the list, for making what was not found. */
  action?: { label: string; onSelect: () => void } | undefined;
  helperText?: ReactNode;
  error?: string | undefined;
  disabled?: boolean;
  autoFocus?: boolean;
}

/** Picks one record out of many by typing. The caller does the searching. A form refuses text that was not picked. */
export function SearchPicker<Item extends { id: string }>(props: SearchPickerProps<Item>): ReactElement {
  type Line = Item | 'message' | 'action';
  const { value, onChange, query, onQueryChange, items, labelOf, renderItem, message, action } = props;
  const keyOf = (line: Line): string => (typeof line === 'string' ? line : line.id);

  const valueLabel = value ? labelOf(value) : '';
  const { inputRef, complaint } = useUnsettled(query && query.trim() !== valueLabel ? say(NOT_PICKED) : undefined);
  const error = props.error ?? complaint;

  const lines: Line[] = [...items];
  if (message) lines.unshift('message');
  if (action) lines.push('action');

  const renderLine = (line: Line): ReactNode => {
    if (line === 'message') return <Box sx={{ typography: 'body2', color: 'text.secondary' }}>{message}</Box>;
    if (line !== 'action') return renderItem(line);
    return (
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, color: 'primary.main', fontWeight: 600 }}>
        <AddIcon fontSize="small" />
        {action?.label}
      </Box>
    );
  };

  return (
    <Autocomplete<Line>
      fullWidth
      disabled={props.disabled}
      popupIcon={props.loading && query ? <CircularProgress size={20} aria-label={say(SEARCHING)} /> : undefined}
      autoHighlight={items.length > 0 && !props.loading}
      options={lines}
      filterOptions={(all) => all}
      value={value}
      inputValue={query || valueLabel}
      onInputChange={(_event, text, reason) => {
        if (reason === 'input') onQueryChange(text);
        // A filter goes back to showing what applies. In a form, the text stays to be asked about.
        else if (reason === 'clear' || (reason === 'blur' && !inputRef.current?.form)) onQueryChange('');
      }}
      onKeyDown={(event) => {
        // The highlighted line still answers an earlier search.
        if (event.key !== 'Enter' || !props.loading || !query) return;
        event.preventDefault();
        event.defaultMuiPrevented = true;
      }}
      onChange={(_event, line) => {
        onQueryChange('');
        if (line === 'action') action?.onSelect();
        else if (line !== 'message') onChange(line);
      }}
      getOptionLabel={(line) => (typeof line === 'string' ? '' : labelOf(line))}
      getOptionDisabled={(line) => line === 'message'}
      isOptionEqualToValue={(line, chosen) => keyOf(line) === keyOf(chosen)}
      renderOption={(lineProps, line) => (
        <Box
          component="li"
          {...lineProps}
          key={keyOf(line)}
          style={LINE_STYLE}
          sx={line === 'action' ? PINNED : undefined}
        >
          {renderLine(line)}
        </Box>
      )}
      renderInput={(params) => (
        <TextField
          {...params}
          label={props.label}
          placeholder={props.placeholder}
          inputRef={inputRef}
          error={Boolean(error)}
          helperText={error ?? props.helperText}
          autoFocus={props.autoFocus}
          slotProps={{
            ...params.slotProps,
            htmlInput: { ...params.slotProps.htmlInput, maxLength: MAX_LENGTH.search },
          }}
        />
      )}
    />
  );
}
