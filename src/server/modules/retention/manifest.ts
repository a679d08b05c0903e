import type { Manifest } from '#platform/platform.ts'
import { staying } from '#platform/records/transfer-part.ts'

export const retentionManifest: Manifest = { name: 'retention', transfer: staying('retention') }
