import { searchApi } from '#contracts/search.ts'
import { handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { searchEverything } from './search.ts'

export const searchManifest: Manifest = {
  name: 'search',
  handlers: [
    handleWaiting(searchApi.collection, searchEverything),
    handleWaiting(searchApi.searchCollection, searchEverything),
  ],
}
