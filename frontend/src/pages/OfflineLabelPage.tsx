import { FAILED } from '@contract/messages';
import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { usePlantByQrCodeQuery } from '../features/scanner/scanner.generated';
import { errorCode, errorMessage } from '../lib/errors';
import { paths } from '../lib/paths';
import { AskServer } from '../ui/AskServer';
import { ErrorPanel } from '../ui/panels';
import { PageSkeleton } from '../ui/skeletons';

/** A label's address is the server's page. When that is slow to come, the service worker opens the app instead. */
export function OfflineLabelPage(): ReactElement {
  const { id = '' } = useParams();
  const { data, error } = usePlantByQrCodeQuery({ variables: { qrCodeId: id.toUpperCase() } });
  if (data?.plantByQrCode) return <Navigate to={paths.plant(data.plantByQrCode.id)} replace />;
  if (errorCode(error) === 'NOT_FOUND') return <AskServer />;
  return error ? (
    <ErrorPanel message={errorMessage(error, FAILED.getPlant)} onRetry={() => location.reload()} />
  ) : (
    <PageSkeleton />
  );
}
