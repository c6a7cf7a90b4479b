import { keysOf } from '@contract/keys';
import { msg, t } from '@lingui/core/macro';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { say } from '../../lib/language';
import { paths } from '../../lib/paths';
import { usePageTitle } from '../../lib/usePageTitle';
import { PageHeader } from '../../ui/PageHeader';

/** By their names in `paths`. */
const TABS = { problems: msg`Health`, crosses: msg`Crosses`, blooms: msg`Blooms`, wishlist: msg`Wishlist` };

interface RecordsFrameProps {
  tab: keyof typeof TABS;
  actions?: ReactNode;
  children: ReactNode;
}

/** The pages that share the one entry Records in the menu. */
export function RecordsFrame({ tab, actions, children }: RecordsFrameProps): ReactElement {
  usePageTitle(say(TABS[tab]));
  return (
    <>
      <Tabs
        variant="scrollable"
        scrollButtons={false}
        value={tab}
        aria-label={t`Records`}
        sx={{ mb: 2.5, borderBottom: 1, borderColor: 'divider' }}
      >
        {keysOf(TABS).map((each) => (
          <Tab
            key={each}
            value={each}
            label={say(TABS[each])}
            component={Link}
            to={paths[each]}
            sx={{ minWidth: 0, px: { xs: 1, sm: 2 }, flex: { xs: '1 0 auto', sm: 'none' } }}
          />
        ))}
      </Tabs>
      <PageHeader title={say(TABS[tab])} actions={actions} />
      {children}
    </>
  );
}
