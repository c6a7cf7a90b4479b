import {
  type HistoryRouterProps,
  NavigationType,
  UNSAFE_createBrowserHistory as createBrowserHistory,
} from 'react-router-dom';
import { askBeforeLeaving, closeDialogs, hasUnsavedWork, SCREEN } from '../lib/unsavedWork';

type History = HistoryRouterProps['history'];

/**
 * The browser's history, which asks before a link or Back leaves unsaved work. A replacement is never held, since it
 * is the app's own doing: a redirect, or a form's Cancel. The router's `useBlocker` needs the far heavier data router.
 */
export function guardedHistory(): History {
  const history = createBrowserHistory({ v5Compat: true });
  let shownPath = history.location.pathname;
  let isReturning = false;

  const push: History['push'] = (to, state) => {
    const go = (): void => history.push(to, state);
    if (history.createURL(to).pathname === shownPath) go();
    else askBeforeLeaving(SCREEN, go);
  };

  const listen: History['listen'] = (show) =>
    history.listen((update) => {
      const { action, location, delta } = update;
      if (isReturning) {
        isReturning = false;
      } else if (action === NavigationType.Pop && delta && hasUnsavedWork(SCREEN)) {
        // Back cannot be refused, only undone.
        isReturning = true;
        history.go(-delta);
        askBeforeLeaving(SCREEN, () => {
          // When only a filter changes, the screen stays, and so would the form that was given up.
          if (location.pathname === shownPath) closeDialogs();
          history.go(delta);
        });
      } else {
        shownPath = location.pathname;
        show(update);
      }
    });

  return {
    ...history,
    push,
    listen,
    get action() {
      return history.action;
    },
    get location() {
      return history.location;
    },
  };
}
