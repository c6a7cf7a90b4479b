import { msg, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { useUrlParams } from '../../lib/useUrlParams';
import { ChoiceButtons } from '../../ui/ChoiceButtons';
import { labelledOptions } from '../../ui/options';

const GROUPS = { CROP: msg`By crop`, BED: msg`By bed` };

export const useGroup = (): keyof typeof GROUPS => (useUrlParams().text('by') === 'BED' ? 'BED' : 'CROP');

export function GroupChoice(): ReactElement {
  const { update } = useUrlParams();
  return (
    <ChoiceButtons
      label={t`Group by`}
      options={labelledOptions(GROUPS)}
      value={useGroup()}
      onChange={(by) => update({ by }, { replace: true })}
    />
  );
}
