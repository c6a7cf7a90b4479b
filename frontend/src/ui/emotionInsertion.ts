// Stands in for `@emotion/use-insertion-effect-with-fallbacks`; see vite.config.ts. Emotion then compiles a style as
// its component renders, as it does on React 17. React slices that work, whereas a commit is always one task.
export { useInsertionEffect as useInsertionEffectWithLayoutFallback } from 'react';

export const useInsertionEffectAlwaysWithSyncFallback = <Result>(insert: () => Result): Result => insert();
