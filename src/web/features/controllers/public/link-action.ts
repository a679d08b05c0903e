import { Plug, Scissors } from 'react-bootstrap-icons'
import { fleetApi } from '#contracts/fleet.ts'
import type { Action } from '#kit/actions/action.ts'
import { notifyFailure, notifySuccess } from '#kit/actions/notify.ts'
import { call } from '#kit/api/call.ts'
import { refreshAll } from '#kit/api/queries.ts'

/** Cuts or restores the link of a virtual controller that the server hosts, to see it work offline. */
export function linkAction(controllerId: string, isCut: boolean): Action {
  async function toggle(): Promise<void> {
    try {
      await call(fleetApi.setLink, { controllerId, cut: !isCut })
      notifySuccess(isCut ? 'Link restored' : 'Link cut. Its doors now decide on their own')
      await refreshAll()
    } catch (error) {
      notifyFailure('The link could not be changed', error)
    }
  }
  return {
    label: isCut ? 'Restore the link' : 'Cut the link',
    icon: isCut ? Plug : Scissors,
    prominence: 'button',
    run: () => void toggle(),
  }
}
