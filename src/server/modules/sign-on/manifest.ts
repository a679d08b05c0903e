import type { Manifest } from '#platform/platform.ts'
import { staying } from '#platform/records/transfer-part.ts'

export const signOnManifest: Manifest = { name: 'sign-on', transfer: staying('identity_provider', 'passkey') }
