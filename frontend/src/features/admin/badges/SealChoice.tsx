import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { useField } from 'formik';
import type { ReactElement } from 'react';

interface SealChoiceProps {
  name: string;
  legend: string;
  choices: readonly string[];
  renderSeal: (choice: string) => ReactElement;
}

/** Radio buttons that look like the badges they would make. */
export function SealChoice({ name, legend, choices, renderSeal }: SealChoiceProps): ReactElement {
  const [{ value, onChange }] = useField<string>(name);
  return (
    <Box
      component="fieldset"
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        m: 0,
        p: 0,
        border: 0,
        '& label': { position: 'relative', p: '2px', border: '2px solid transparent', borderRadius: '50%' },
        '& label:has(:checked)': { borderColor: 'primary.main' },
        '& label:has(:focus-visible)': { outline: '2px solid', outlineColor: 'text.primary' },
        '& input': {
          position: 'absolute',
          inset: 0,
          width: '100%',
          height: '100%',
          m: 0,
          opacity: 0,
          cursor: 'pointer',
          zIndex: 1,
        },
      }}
    >
      <Typography component="legend" variant="body2" color="textSecondary" sx={{ mb: 0.5 }}>
        {legend}: {value}
      </Typography>
      {choices.map((choice) => (
        <label key={choice} title={choice}>
          <input
            type="radio"
            name={name}
            value={choice}
            checked={value === choice}
            onChange={onChange}
            aria-label={choice}
          />
          {renderSeal(choice)}
        </label>
      ))}
    </Box>
  );
}
