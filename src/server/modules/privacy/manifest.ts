import type { Manifest } from '#platform/platform.ts'
import { staying } from '#platform/records/transfer-part.ts'

export const privacyManifest: Manifest = { name: 'privacy', transfer: staying('movement_view') }
