// The build's last step.
import { packEmptyCluster } from '../platform/database/empty-cluster';

void packEmptyCluster();
