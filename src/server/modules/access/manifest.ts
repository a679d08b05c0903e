import { accessApi } from '#contracts/access.ts'
import { handle } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { explainAccess } from './explain.ts'

export const accessManifest: Manifest = {
  name: 'access',
  handlers: [handle(accessApi.explain, explainAccess)],
}
