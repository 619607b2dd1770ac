import { fieldSource } from './containers.js';
import { defaults } from './defaulter.js';

const FILE_MODE = 0o644;

const downwardAPI = defaults({ within: { items: fieldSource } });
const withFileMode = defaults({ fill: { defaultMode: FILE_MODE } });
const hostPath = defaults({ fill: { type: '' } });
const writable = defaults({ omitZero: ['readOnly'] });

export const claimSpec = defaults({ fill: { resources: {}, volumeMode: 'Filesystem' } });

const SHARED_SOURCES = {
  hostPath,
  nfs: writable,
  iscsi: defaults({ fill: { iscsiInterface: 'default' } }),
  rbd: defaults({ fill: { pool: 'rbd', user: 'admin', keyring: '/etc/ceph/keyring' } }),
  azureDisk: defaults({ fill: { cachingMode: 'ReadWrite', fsType: 'ext4', readOnly: false, kind: 'Shared' } }),
  scaleIO: defaults({ fill: { storageMode: 'ThinProvisioned', fsType: 'xfs' } }),
};

export const volume = defaults({
  fill: { emptyDir: (object) => (Object.keys(object).every((key) => key === 'name') ? {} : undefined) },
  within: {
    ...SHARED_SOURCES,
    emptyDir: defaults({ omitZero: ['medium'] }),
    persistentVolumeClaim: writable,
    secret: withFileMode,
    configMap: withFileMode,
    downwardAPI: defaults({ fill: { defaultMode: FILE_MODE }, within: { items: fieldSource } }),
    projected: defaults({
      fill: { defaultMode: FILE_MODE },
      within: {
        sources: defaults({
          within: { downwardAPI, serviceAccountToken: defaults({ fill: { expirationSeconds: 3600 } }) },
        }),
      },
    }),
    ephemeral: defaults({
      within: { volumeClaimTemplate: defaults({ fill: { metadata: {} }, within: { spec: claimSpec } }) },
    }),
  },
});

export const persistentVolumeSpec = defaults({
  fill: { persistentVolumeReclaimPolicy: 'Retain', volumeMode: 'Filesystem' },
  within: SHARED_SOURCES,
});
