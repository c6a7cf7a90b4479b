import { msg } from '@lingui/core/macro';
import { Component, type ReactElement, type ReactNode, Suspense } from 'react';
import { useLocation } from 'react-router-dom';
import { errorMessage } from '../lib/errors';
import { ErrorPanel } from '../ui/panels';

interface CatcherProps {
  path: string;
  children: ReactNode;
}

interface CatcherState {
  path: string;
  error?: unknown;
}

class ErrorCatcher extends Component<CatcherProps, CatcherState> {
  override state: CatcherState = { path: this.props.path };

  static getDerivedStateFromError(error: unknown): Partial<CatcherState> {
    return { error };
  }

  /** Another screen gets its own chance. */
  static getDerivedStateFromProps({ path }: CatcherProps, state: CatcherState): CatcherState | null {
    return path === state.path ? null : { path, error: undefined };
  }

  override render(): ReactNode {
    if (this.state.error === undefined) return this.props.children;
    // Only a reload helps when the screen's code did not arrive, or the server was upgraded meanwhile.
    return (
      <ErrorPanel
        message={errorMessage(this.state.error, msg`This screen could not be shown.`)}
        onRetry={() => window.location.reload()}
      />
    );
  }
}

/** Shows `fallback` while a screen's code loads, and an error panel if it fails. */
export function ScreenBoundary({ fallback, children }: { fallback: ReactNode; children: ReactNode }): ReactElement {
  return (
    <ErrorCatcher path={useLocation().pathname}>
      <Suspense fallback={fallback}>{children}</Suspense>
    </ErrorCatcher>
  );
}
