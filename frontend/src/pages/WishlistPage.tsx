import { msg, t } from '@lingui/core/macro';
import AddIcon from '@mui/icons-material/Add';
import HeartIcon from '@mui/icons-material/FavoriteBorder';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import { type ReactElement, useState } from 'react';
import { RecordsFrame } from '../features/records/RecordsFrame';
import { WishDialog } from '../features/wishlist/WishDialog';
import { useWishesQuery } from '../features/wishlist/wishlist.generated';
import { WishRow } from '../features/wishlist/WishRow';
import { useUrlParams } from '../lib/useUrlParams';
import { ForEditors } from '../ui/ForEditors';
import { PagedList, usePageWindow } from '../ui/PagedList';
import { EmptyPanel } from '../ui/panels';
import { RowList } from '../ui/RowList';
import { SearchField } from '../ui/SearchField';

export function WishlistPage(): ReactElement {
  const params = useUrlParams();
  const search = params.text('q');
  const query = useWishesQuery({ variables: { search, ...usePageWindow() } });
  const [isAdding, setAdding] = useState(false);
  const add = (
    <ForEditors>
      <Button variant="contained" startIcon={<AddIcon />} onClick={() => setAdding(true)}>{t`Add a wish`}</Button>
    </ForEditors>
  );
  const empty = search ? (
    <EmptyPanel title={t`No wishes match`} />
  ) : (
    <EmptyPanel title={t`Nothing on the wishlist`} icon={<HeartIcon />}>
      {t`Note the plants that you are looking for. They are in no count until you have them.`}
    </EmptyPanel>
  );
  return (
    <RecordsFrame tab="wishlist" actions={add}>
      <Box sx={{ mb: 2 }}>
        <SearchField
          label={t`Search the wishlist`}
          value={search}
          onChange={(q) => params.update({ q }, { replace: true })}
        />
      </Box>
      <PagedList query={query} pageOf={(data) => data.wishes} failure={msg`Failed to load the wishlist`} empty={empty}>
        {(wishes) => (
          <Paper variant="outlined" sx={{ p: { xs: 2, sm: 2.5 } }}>
            <RowList>
              {wishes.map((wish) => (
                <WishRow key={wish.id} wish={wish} />
              ))}
            </RowList>
          </Paper>
        )}
      </PagedList>
      {isAdding && <WishDialog onClose={() => setAdding(false)} />}
    </RecordsFrame>
  );
}
