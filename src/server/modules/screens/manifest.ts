import { screenApi as api, playerApi, screensReported } from '#contracts/screens.ts'
import { PLAYER_SOCKET_PATH } from '#domain/notice-boards/player-link.ts'
import { SCREEN_COOKIE } from '#platform/http/credentials.ts'
import { handle, handleDevice, handlePublic, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { forgetCodes } from './after-restore.ts'
import { askForCode } from './codes.ts'
import { identifyScreen } from './identify.ts'
import { Broadcaster } from './link/broadcaster.ts'
import { readPicture } from './picture.ts'
import { listScreens, readScreen } from './read-screens.ts'
import { transfer } from './transfer.ts'
import { pairScreen, revokeScreen, updateScreen } from './write-screens.ts'

const playerHandlers = [
  handlePublic(playerApi.askForCode, askForCode),
  handleDevice(playerApi.picture, identifyScreen, readPicture),
  handleDevice(playerApi.renew, identifyScreen, async (context) => {
    if (context.isWebsite && context.deviceSecret) context.setDeviceCookie(context.deviceSecret)
  }),
]

export function createScreensManifest(): Manifest {
  let broadcaster: Broadcaster | undefined
  return {
    name: 'screens',
    personalData: { ...impersonal('DIGITALNOTICEBOARD_READ', 'screen'), ...impersonal(null, 'screen_code') },
    afterRestore: forgetCodes,
    transfer,
    handlers: [
      handle(api.list, listScreens),
      handleWaiting(api.pair, async (context, input) => {
        const row = await pairScreen(context, input)
        return context.transaction((inside) => readScreen(inside, row))
      }),
      handle(api.update, async (context, input) => readScreen(context, await updateScreen(context, input))),
      handle(api.revoke, revokeScreen),
      ...playerHandlers.map((handler) => ({ ...handler, deviceCookie: SCREEN_COOKIE }) as const),
    ],
    feeds: [screensReported],
    sockets: [
      {
        path: PLAYER_SOCKET_PATH,
        deviceCookie: SCREEN_COOKIE,
        accept: (socket, { deviceSecret }) => broadcaster?.accept(socket, deviceSecret),
      },
    ],
    async start(platform) {
      const started = new Broadcaster(platform)
      broadcaster = started
      return () => started.stop()
    },
  }
}
