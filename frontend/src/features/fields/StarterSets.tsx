import { keysOf } from '@contract/keys';
import { STARTER_SETS, starterFields } from '@contract/starter-fields';
import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { say } from '../../lib/language';
import { announce } from '../../ui/announce';
import { ListRow, RowList } from '../../ui/RowList';
import { Section } from '../../ui/Section';
import { useAddStarterFieldsMutation } from './fieldEditing.generated';

export function StarterSets(): ReactElement {
  const [add] = useAddStarterFieldsMutation();
  return (
    <Section title={t`Starter sets`}>
      <RowList>
        {keysOf(STARTER_SETS).map((set) => {
          const title = say(STARTER_SETS[set].label);
          return (
            <ListRow
              key={set}
              title={title}
              detail={starterFields(set)
                .map(({ name }) => say(name))
                .join(', ')}
            >
              <Button
                aria-label={t`Add the set ${title}`}
                onClick={() => announce(add({ variables: { set } }), t`Fields added`, msg`Failed to change the field`)}
              >
                {t`Add`}
              </Button>
            </ListRow>
          );
        })}
      </RowList>
    </Section>
  );
}
