import { act, renderHook } from '@testing-library/react';
import { BrowserRouter } from 'react-router-dom';
import { expect, test } from 'vitest';
import { usePlantListParams } from './usePlantListParams';

function open(search: string) {
  history.replaceState(null, '', `/plants${search}`);
  return renderHook(usePlantListParams, { wrapper: BrowserRouter }).result;
}

test('the address gives the filter, the sort and the page', () => {
  expect(open('?q=+fig+&status=DEAD&status=GROWING&tag=gift&toxic=pets&sort=name&page=3').current).toMatchObject({
    filter: { search: 'fig', statuses: ['GROWING', 'DEAD'], tag: 'gift', toxicToPets: true },
    filterCount: 3,
    sort: { by: 'NAME', order: 'ASC' },
    page: 3,
  });
});

test.each(['0', '-2', '1.5', 'two', ''])('page=%s, and other values that mean nothing, are ignored', (page) => {
  expect(open(`?page=${page}&status=constructor&sort=toString&order=up&view=map`).current).toMatchObject({
    filter: { statuses: ['SEED', 'GROWING', 'DORMANT'] },
    sort: { by: 'CREATED_AT', order: 'DESC' },
    page: 1,
    view: 'grid',
  });
});

test('two changes in one moment both count, and go back to the first page', () => {
  const params = open('?page=4&tag=gift');
  const { update } = params.current;
  act(() => {
    update({ q: 'a & b' });
    update({ tag: '' });
  });
  expect(location.search).toBe('?q=a+%26+b');
  expect(params.current.filter.search).toBe('a & b');
});

test('clearing the filters keeps the sort and the view', () => {
  const params = open('?q=fig&status=DEAD&locationId=shed&sort=name&view=table');
  act(() => params.current.clearFilters());
  expect(location.search).toBe('?sort=name&view=table');
});
