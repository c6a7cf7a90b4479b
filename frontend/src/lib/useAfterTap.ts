import { useEffect, useState } from 'react';
import { fingerLifted } from './taps';

/** Follows a value once the finger has lifted, so that no row moves under it. Give it a value with a stable identity. */
export function useAfterTap<Value>(value: Value): Value {
  const [shown, setShown] = useState(value);
  useEffect(() => {
    let isLatest = true;
    void fingerLifted().then(() => isLatest && setShown(value));
    return () => void (isLatest = false);
  }, [value]);
  return shown;
}
