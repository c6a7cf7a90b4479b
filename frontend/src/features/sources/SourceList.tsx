import { keysOf } from '@contract/keys';
import { PAGE_SIZE } from '@contract/limits';
import { FAILED } from '@contract/messages';
import { SOURCE_TYPE_LABELS } from '@contract/vocabulary';
import { msg, t } from '@lingui/core/macro';
import ShopIcon from '@mui/icons-material/StorefrontOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { errorMessage } from '../../lib/errors';
import { paths } from '../../lib/paths';
import { usePageInRange } from '../../lib/usePageInRange';
import { useUrlParams } from '../../lib/useUrlParams';
import { ForEditors } from '../../ui/ForEditors';
import { labelledOptions } from '../../ui/options';
import { Outdated } from '../../ui/Outdated';
import { Pagination } from '../../ui/Pagination';
import { EmptyPanel, ErrorPanel } from '../../ui/panels';
import { SearchField } from '../../ui/SearchField';
import { SelectField } from '../../ui/SelectField';
import { LinesSkeleton } from '../../ui/skeletons';
import { SourceCard } from './SourceCard';
import { useSourceListQuery } from './sources.generated';

const SORT_LABELS = { name: msg`Name`, type: msg`Type`, added: msg`Newest` };
const SORTS = {
  name: { by: 'NAME', order: 'ASC' },
  type: { by: 'TYPE', order: 'ASC' },
  added: { by: 'CREATED_AT', order: 'DESC' },
} as const;

function NoSources(): ReactElement {
  return (
    <EmptyPanel
      title={t`No sources yet`}
      icon={<ShopIcon />}
      action={
        <ForEditors>
          <Button component={Link} to={paths.addSource} variant="contained">
            {t`Add your first source`}
          </Button>
        </ForEditors>
      }
    >
      {t`Note the nurseries, seed companies and friends that your plants come from, and you will know where to go back to.`}
    </EmptyPanel>
  );
}

export function SourceList(): ReactElement {
  const params = useUrlParams();
  const search = params.text('q').trim() || undefined;
  const [type] = params.among('type', keysOf(SOURCE_TYPE_LABELS));
  const [sort = 'name'] = params.among('sort', keysOf(SORTS));
  const limit = PAGE_SIZE.default;
  const { data, previousData, error, refetch } = useSourceListQuery({
    variables: { filter: { search, type }, sort: SORTS[sort], limit, offset: (params.page - 1) * limit },
  });
  const sources = (data ?? previousData)?.sources;
  usePageInRange(params, data?.sources.total, limit);

  const renderResults = (): ReactElement => {
    if (error) return <ErrorPanel message={errorMessage(error, FAILED.listSources)} onRetry={refetch} />;
    if (!sources || (!data && sources.total === 0)) return <LinesSkeleton lines={5} />;
    if (sources.total === 0) {
      const clear = <Button onClick={() => params.update({ q: '', type: '' })}>{t`Clear search and filters`}</Button>;
      return <EmptyPanel title={t`No sources match`} action={clear} />;
    }
    return (
      <Outdated when={!data}>
        <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: 'repeat(auto-fill, minmax(min(300px, 100%), 1fr))' }}>
          {sources.items.map((source) => (
            <SourceCard key={source.id} source={source} />
          ))}
        </Box>
        <Pagination page={params.page} pageSize={limit} total={sources.total} onChange={params.setPage} />
      </Outdated>
    );
  };

  if (data?.sources.total === 0 && !search && !type) return <NoSources />;
  return (
    <>
      <Box
        sx={{
          display: 'grid',
          gap: 1.5,
          mb: 2.5,
          gridTemplateColumns: { xs: 'repeat(2, minmax(0, 1fr))', sm: '1fr 200px 140px' },
          '& > :first-of-type': { gridColumn: { xs: 'span 2', sm: 'auto' } },
        }}
      >
        <SearchField
          label={t`Search sources`}
          value={params.text('q')}
          onChange={(q) => params.update({ q }, { replace: true })}
        />
        <SelectField
          label={t`Source type`}
          emptyLabel={t`All types`}
          options={labelledOptions(SOURCE_TYPE_LABELS)}
          value={type}
          onChange={(chosen) => params.update({ type: chosen })}
        />
        <SelectField
          label={t`Sort by`}
          options={labelledOptions(SORT_LABELS)}
          value={sort}
          onChange={(chosen) => params.update({ sort: chosen })}
        />
      </Box>
      {renderResults()}
    </>
  );
}
