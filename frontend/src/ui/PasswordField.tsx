import { t } from '@lingui/core/macro';
import VisibilityOff from '@mui/icons-material/VisibilityOffOutlined';
import Visibility from '@mui/icons-material/VisibilityOutlined';
import IconButton from '@mui/material/IconButton';
import InputAdornment from '@mui/material/InputAdornment';
import { type ReactElement, useState } from 'react';
import { CredentialField } from './CredentialField';

interface PasswordFieldProps {
  name: string;
  label: string;
  autoComplete: 'current-password' | 'new-password';
  helperText?: string;
}

export function PasswordField(props: PasswordFieldProps): ReactElement {
  const [isShown, setShown] = useState(false);
  const endAdornment = (
    <InputAdornment position="end">
      <IconButton
        aria-label={t`Show what is typed`}
        aria-pressed={isShown}
        edge="end"
        onClick={() => setShown(!isShown)}
      >
        {isShown ? <VisibilityOff fontSize="small" /> : <Visibility fontSize="small" />}
      </IconButton>
    </InputAdornment>
  );
  return <CredentialField {...props} type={isShown ? 'text' : 'password'} endAdornment={endAdornment} />;
}
