import { plural, t } from '@lingui/core/macro';
import BasketIcon from '@mui/icons-material/ShoppingBasketOutlined';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import { type ReactElement, useState } from 'react';
import { type ShoppingListQuery, useShoppingListQuery } from '../features/plan/plan.generated';
import { PLAN_FAILED } from '../features/plan/planWords';
import { SeasonFrame } from '../features/plan/SeasonFrame';
import { PacketDialog } from '../features/seeds/PacketDialog';
import { formatShortDay } from '../lib/dates';
import { useToday } from '../lib/useViewer';
import { ForEditors } from '../ui/ForEditors';
import { PagedList, usePageWindow } from '../ui/PagedList';
import { EmptyPanel } from '../ui/panels';
import { ListRow, RowList } from '../ui/RowList';

type Need = ShoppingListQuery['shoppingList']['items'][number];

function detailOf({ shortage, needed, inStock, neededOn, packet }: Need): string {
  const date = formatShortDay(neededOn);
  const why = {
    NO_PACKET: t`No packet`,
    USED_UP: t`Used up`,
    OLD: t`Only old seed`,
    TOO_FEW: plural(inStock, { one: 'Only # seed left', other: 'Only # seeds left' }),
  }[shortage];
  const what = plural(needed, { one: `# plant to sow from ${date}`, other: `# plants to sow from ${date}` });
  return [why, what, packet?.source?.name].filter(Boolean).join(' · ');
}

function Needs({ year }: { year: number }): ReactElement {
  const query = useShoppingListQuery({ variables: { year, ...usePageWindow() } });
  const [bought, setBought] = useState<Need>();
  const packetYear = useToday().slice(0, 4);
  const empty = (
    <EmptyPanel title={t`Nothing to buy`} icon={<BasketIcon />}>
      {t`What the plan needs and the seed box lacks is listed here.`}
    </EmptyPanel>
  );
  return (
    <>
      <PagedList query={query} pageOf={(data) => data.shoppingList} failure={PLAN_FAILED} empty={empty}>
        {(needs) => (
          <Paper variant="outlined" sx={{ p: { xs: 2, sm: 2.5 } }}>
            <RowList>
              {needs.map((need) => (
                <ListRow key={need.name} title={need.name} detail={detailOf(need)}>
                  <ForEditors>
                    <Button
                      size="small"
                      variant="outlined"
                      aria-label={t`Got it: ${{ name: need.name }}`}
                      sx={{ flex: 'none', displayPrint: 'none' }}
                      onClick={() => setBought(need)}
                    >
                      {t`Got it`}
                    </Button>
                  </ForEditors>
                </ListRow>
              ))}
            </RowList>
          </Paper>
        )}
      </PagedList>
      {bought && (
        <PacketDialog
          start={{ displayName: bought.name, variety: bought.variety, packetYear }}
          onClose={() => setBought(undefined)}
        />
      )}
    </>
  );
}

export function ShoppingListPage(): ReactElement {
  return (
    <SeasonFrame tab="shoppingList" actions={() => <Button onClick={() => window.print()}>{t`Print`}</Button>}>
      {({ year }) => <Needs year={year} />}
    </SeasonFrame>
  );
}
