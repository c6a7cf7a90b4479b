import { useField } from 'formik';
import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { SourcePicker } from '../sources/SourcePicker';
import type { SourceNameFragment } from '../sources/sources.generated';

const AUTO_SELECTED = 'Auto-selected from the current page. You can change this if needed.';

/** A default source is selected when it arrives, unless another has been chosen by then. */
export function SourceField({ defaultSource }: { defaultSource: SourceNameFragment | null }): ReactElement {
  const [{ value }, , { setValue }] = useField<SourceNameFragment | null>('source');
  const defaultId = defaultSource?.id;

  const preselect = useEffectEvent(() => {
    if (!value) void setValue(defaultSource);
  });
  useEffect(() => {
    if (defaultId) preselect();
  }, [defaultId]);

  return (
    <SourcePicker
      value={value}
      onChange={(source) => void setValue(source)}
      helperText={value && value.id === defaultId ? AUTO_SELECTED : undefined}
    />
  );
}
