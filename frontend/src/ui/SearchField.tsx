import { MAX_LENGTH } from '@contract/limits';
import SearchIcon from '@mui/icons-material/Search';
import InputAdornment from '@mui/material/InputAdornment';
import OutlinedInput from '@mui/material/OutlinedInput';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { SEARCH_DEBOUNCE_MS } from '../lib/useDebounced';

interface SearchFieldProps {
  label: string;
  value: string;
  /** Called once typing has paused. */
  onChange: (value: string) => void;
}

export function SearchField({ label, value, onChange }: SearchFieldProps): ReactElement {
  const [text, setText] = useState(value);
  const [known, setKnown] = useState({ given: value, sent: value });
  // Follow a change from outside, such as Back, but not the echo of what was typed here.
  if (value !== known.given) {
    setKnown({ given: value, sent: value });
    if (value !== known.sent) setText(value);
  }

  const send = useEffectEvent((typed: string) => {
    if (typed === value) return;
    setKnown({ given: value, sent: typed });
    onChange(typed);
  });
  useEffect(() => {
    const pause = setTimeout(() => send(text), SEARCH_DEBOUNCE_MS);
    return () => clearTimeout(pause);
  }, [text]);

  return (
    <OutlinedInput
      fullWidth
      type="search"
      placeholder={label}
      value={text}
      onChange={(event) => setText(event.target.value)}
      inputProps={{ 'aria-label': label, maxLength: MAX_LENGTH.search }}
      startAdornment={
        <InputAdornment position="start">
          <SearchIcon />
        </InputAdornment>
      }
    />
  );
}
