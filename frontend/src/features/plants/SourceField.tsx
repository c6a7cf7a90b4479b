import { msg } from '@lingui/core/macro';
import { useFormikContext } from 'formik';
import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { say } from '../../lib/language';
import { SourcePicker } from '../sources/SourcePicker';
import type { SourceNameFragment } from '../sources/sources.generated';
import type { PlantValues } from './plantValues';

const AUTO_SELECTED = msg`Auto-selected from the current page. You can change this if needed.`;

/** A default source is selected when it arrives, unless another has been chosen by then. */
export function SourceField({ defaultSource }: { defaultSource: SourceNameFragment | null }): ReactElement {
  const { values, dirty, setFieldValue, resetForm } = useFormikContext<PlantValues>();
  const value = values.source;
  const defaultId = defaultSource?.id;

  const preselect = useEffectEvent(() => {
    // An untouched form stays untouched, so that closing it asks nothing.
    if (!dirty) resetForm({ values: { ...values, source: value ?? defaultSource } });
    else if (!value) void setFieldValue('source', defaultSource);
  });
  useEffect(() => {
    if (defaultId) preselect();
  }, [defaultId]);

  return (
    <SourcePicker
      value={value}
      onChange={(source) => void setFieldValue('source', source)}
      helperText={value && value.id === defaultId ? say(AUTO_SELECTED) : undefined}
    />
  );
}
