import type { Message } from '@contract/message';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { say } from '../../lib/language';

interface ListTabsProps {
  label: string;
  /** Each tab's label by its value in the address, `?show=…`. */
  tabs: Record<string, Message>;
  shown: string;
}

export function ListTabs({ label, tabs, shown }: ListTabsProps): ReactElement {
  return (
    <Tabs
      variant="scrollable"
      scrollButtons={false}
      value={shown}
      aria-label={label}
      sx={{ mb: 2.5, borderBottom: 1, borderColor: 'divider' }}
    >
      {Object.entries(tabs).map(([value, text]) => (
        <Tab key={value} value={value} label={say(text)} component={Link} to={`?show=${value}`} />
      ))}
    </Tabs>
  );
}
