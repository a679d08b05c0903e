import { helpApi } from '#contracts/help.ts'
import { handlePublic, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { outsideAddressOf, redeemTicket } from './tickets.ts'

export const helpManifest: Manifest = {
  name: 'help',
  handlers: [
    handleWaiting(helpApi.open, async (context, { pageName }) => ({
      url: await outsideAddressOf(context, pageName),
    })),
    handlePublic(helpApi.redeemTicket, ({ platform }, { ticket }) => redeemTicket(platform, ticket)),
  ],
}
