import Button, { type ButtonProps } from '@mui/material/Button';
import { useFormikContext } from 'formik';
import { type ReactElement, useEffect, useRef } from 'react';

/** After a refused submit it moves the focus to the first invalid field, which may be out of sight. */
export function SubmitButton({
  pendingLabel,
  children,
  ...props
}: ButtonProps & { pendingLabel?: string }): ReactElement {
  const { isSubmitting, submitCount } = useFormikContext();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (submitCount === 0 || isSubmitting) return;
    button.current?.form?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }, [submitCount, isSubmitting]);

  return (
    <Button ref={button} type="submit" variant="contained" {...props} disabled={isSubmitting || props.disabled}>
      {isSubmitting && pendingLabel ? pendingLabel : children}
    </Button>
  );
}
