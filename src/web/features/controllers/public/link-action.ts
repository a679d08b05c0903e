import { Plug, Scissors } from 'react-bootstrap-icons'
import { fleetApi } from '#contracts/fleet.ts'
import type { Action } from '#kit/actions/action.ts'
import { runAndTell } from '#kit/actions/run-and-tell.ts'
import { call } from '#kit/api/call.ts'

/** Cuts or restores the link of a virtual controller that the server hosts, to see it work offline. */
export function linkAction(controllerId: string, isCut: boolean): Action {
  function toggle(): void {
    runAndTell({
      run: () => call(fleetApi.setLink, { controllerId, cut: !isCut }),
      success: isCut ? 'Link restored' : 'Link cut. Its doors now decide on their own',
      failure: 'The link could not be changed',
    })
  }
  return {
    label: isCut ? 'Restore the link' : 'Cut the link',
    icon: isCut ? Plug : Scissors,
    prominence: 'button',
    run: toggle,
  }
}
