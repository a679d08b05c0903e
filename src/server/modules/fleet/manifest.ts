import { AGENT_PATH } from '#contracts/agent.ts'
import { deviceApi, healthChanged } from '#contracts/devices.ts'
import { driverApi } from '#contracts/drivers.ts'
import { fleetApi as api, controllerChanged } from '#contracts/fleet.ts'
import { pendingChangeApi } from '#contracts/pending-changes.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { beginNewEpochs } from './after-restore.ts'
import { plug, scanBus, simulateDevice, simulateInput, switchOutput } from './commands/device-commands.ts'
import { resetFireRelease, simulateDoor, simulateRead, unlockDoor } from './commands/door-commands.ts'
import { findBoards } from './commands/find-boards.ts'
import { keyHandlers } from './commands/install-key.ts'
import { setLink } from './commands/set-link.ts'
import { readDelivery } from './delivery.ts'
import { issueCode, readEnrolment, revokeEnrolment } from './enrolment.ts'
import { Fleet } from './fleet.ts'
import { exportHealth, listHealth, readHealth, readTerminals } from './health/read-health.ts'
import { readWarnings } from './health/read-warnings.ts'
import { readSignalHistory } from './health/signal-history.ts'
import { exportPendingChanges, listPendingChanges } from './pending-changes.ts'
import { personalData } from './personal-data.ts'
import { readControllerSync, readDoorStatus } from './standing.ts'
import { tidyFleet } from './tidy-up.ts'
import { transfer } from './transfer.ts'

export function createFleetManifest(): Manifest {
  let fleet: Fleet | undefined
  return {
    name: 'fleet',
    personalData,
    transfer,
    afterRestore: beginNewEpochs,
    handlers: [
      handle(api.delivery, readDelivery),
      handle(pendingChangeApi.list, listPendingChanges),
      exportPendingChanges,
      handle(api.controllerSync, readControllerSync),
      handle(api.doorStatus, readDoorStatus),
      handleWaiting(api.unlock, unlockDoor),
      handleWaiting(api.simulateRead, simulateRead),
      handleWaiting(api.simulateDoor, simulateDoor),
      handleWaiting(api.setLink, setLink),
      handle(deviceApi.list, listHealth),
      exportHealth,
      handle(deviceApi.get, readHealth),
      handle(deviceApi.signalHistory, readSignalHistory),
      handle(deviceApi.terminals, readTerminals),
      handleWaiting(deviceApi.switchOutput, switchOutput),
      handleWaiting(deviceApi.scanBus, scanBus),
      handleWaiting(deviceApi.simulate, simulateDevice),
      handleWaiting(deviceApi.simulateInput, simulateInput),
      handleWaiting(deviceApi.plug, plug),
      handle(driverApi.warnings, readWarnings),
      handleWaiting(driverApi.findBoards, findBoards),
      handleWaiting(driverApi.resetFireRelease, resetFireRelease),
      ...keyHandlers,
      handle(api.enrolment, readEnrolment),
      handleWaiting(api.issueEnrolmentCode, ({ transaction, platform }, input) =>
        transaction((work) => issueCode(work, input, platform)),
      ),
      handle(api.revokeEnrolment, revokeEnrolment),
    ],
    feeds: [controllerChanged, healthChanged],
    jobs: [tidyFleet],
    sockets: [
      { path: AGENT_PATH, accept: (socket, caller) => fleet?.switchboard.acceptSocket(socket, caller) },
    ],
    async start(platform) {
      const started = await Fleet.start(platform)
      fleet = started
      return () => started.stop()
    },
  }
}
