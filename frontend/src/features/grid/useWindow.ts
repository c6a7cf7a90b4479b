import useMediaQuery from '@mui/material/useMediaQuery';
import { useEffect, useEffectEvent, useState } from 'react';
import { tabValue } from '../../lib/tabStorage';

const ROW_HEIGHT = { fine: 24, touch: 44 };
const left = tabValue<{ search: string; top: number }>('sprigbook-grid-place');

export interface RowWindow {
  rowHeight: number;
  /** The first row in sight, and how many fit. */
  first: number;
  count: number;
}

/** Which rows a scroller shows. Coming back to the same list, it shows those that it did. */
export function useWindow(scroller: HTMLElement | null): RowWindow {
  const rowHeight = ROW_HEIGHT[useMediaQuery('(pointer: coarse)', { noSsr: true }) ? 'touch' : 'fine'];
  const [first, setFirst] = useState(0);
  const [count, setCount] = useState(0);

  const measure = useEffectEvent((element: HTMLElement) => {
    setFirst(Math.floor(element.scrollTop / rowHeight));
    setCount(Math.ceil(element.clientHeight / rowHeight));
  });
  useEffect(() => {
    if (!scroller) return undefined;
    const earlier = left.read();
    if (earlier?.search === location.search) scroller.scrollTo({ top: earlier.top });
    const onScroll = (): void => {
      measure(scroller);
      left.write({ search: location.search, top: scroller.scrollTop });
    };
    const resizes = new ResizeObserver(() => measure(scroller));
    resizes.observe(scroller);
    scroller.addEventListener('scroll', onScroll);
    return () => {
      resizes.disconnect();
      scroller.removeEventListener('scroll', onScroll);
    };
  }, [scroller]);

  return { rowHeight, first, count };
}
