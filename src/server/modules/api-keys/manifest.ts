import type { Manifest } from '#platform/platform.ts'
import { staying } from '#platform/records/transfer-part.ts'

export const apiKeysManifest: Manifest = { name: 'api-keys', transfer: staying('api_key') }
