import { t } from '@lingui/core/macro';
import Container from '@mui/material/Container';
import Link from '@mui/material/Link';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { NavigationType, Outlet, useLocation, useNavigationType } from 'react-router-dom';
import { PageSkeleton } from '../../ui/skeletons';
import { ScreenBoundary } from '../ScreenBoundary';

const MAIN_ID = 'main';

export function SkipLink(): ReactElement {
  return (
    <Link
      href={`#${MAIN_ID}`}
      sx={{
        position: 'fixed',
        top: -100,
        left: 8,
        zIndex: 'tooltip',
        p: 1.5,
        bgcolor: 'background.paper',
        displayPrint: 'none',
        '&:focus': { top: 8 },
      }}
    >
      {t`Skip to content`}
    </Link>
  );
}

/** The part of a layout that changes with the route. */
export function Screen(): ReactElement {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const navigationType = useNavigationType();
  const shownPath = useRef(pathname);

  // A new screen starts at its top, for the eye and the keyboard alike. On Back the browser restores the place.
  useLayoutEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    if (navigationType === NavigationType.Pop) return;
    window.scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [pathname, navigationType]);

  return (
    <Container
      component="main"
      id={MAIN_ID}
      ref={main}
      tabIndex={-1}
      sx={{ pt: { xs: 2.5, sm: 4 }, pb: { xs: 14, sm: 8 }, '&:focus-visible': { outline: 0 } }}
    >
      <ScreenBoundary fallback={<PageSkeleton />}>
        <Outlet />
      </ScreenBoundary>
    </Container>
  );
}
