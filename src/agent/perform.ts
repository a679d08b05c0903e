import type { Action, Outcome } from '#contracts/agent.ts'
import type { Agent } from './agent.ts'
import type { ServedController } from './served-controller.ts'

type Of<Kind> = Extract<Action, { kind: Kind }>
type DriverAction = Exclude<Action, Of<'set-clock' | 'simulate-device' | 'find-boards' | 'forget'>>

const DONE: Outcome = { status: 'done' }
const UNSUPPORTED: Outcome = { status: 'unsupported' }

function subjectOf(action: DriverAction): string {
  if ('doorId' in action) return action.doorId
  if ('inputId' in action) return action.inputId
  return 'outputId' in action ? action.outputId : action.controllerId
}

/** Hands an action to the driver that it concerns. */
export async function performAtDriver(
  agent: Agent,
  action: DriverAction,
  commandId?: string,
): Promise<Outcome> {
  const served = agent.controllerWith(subjectOf(action))
  if ('doorId' in action && !(served && action.doorId in served.driver.doorStates()))
    return { status: 'unknown-door' }
  if (!served) return { status: 'unknown-device' }
  return (await attempt(served, action, commandId)) ?? UNSUPPORTED
}

/** Nothing, if the driver has no way to do it. */
function attempt(
  served: ServedController,
  action: DriverAction,
  commandId?: string,
): Promise<Outcome> | undefined {
  const { driver } = served
  const { simulator } = driver
  const asDone = (): Outcome => DONE
  switch (action.kind) {
    case 'unlock':
      return served.unlock(action.doorId, action.admission, commandId).then(asDone)
    case 'switch-output':
      return driver.switchOutput?.(action.outputId, action.on, commandId).then(asDone)
    case 'scan-bus':
      return driver.scanBus?.().then((udns) => ({ ...DONE, udns }))
    case 'reset-fire-release':
      return driver.resetFireRelease?.(action.doorId).then(asDone)
    case 'install-key':
      return driver.installKey?.(action.deviceId, commandId).then(asDone)
    case 'present':
      return simulator
        ?.present(action.doorId, action.presented, commandId)
        .then((answer) => ({ ...DONE, ...answer }))
    case 'simulate':
      return simulator?.cause(action.doorId, action.happening).then(asDone)
    case 'simulate-input':
      return simulator?.setCircuit(action.inputId, action.circuit).then(asDone)
    case 'simulate-bus':
      return simulator?.plug(action.udn, action.plugged).then(asDone)
  }
}

/** The comm device and the clock are shared, so they are left alone wherever the agent has a real door. */
export async function simulateDevice(
  agent: Agent,
  { deviceId, changes }: Of<'simulate-device'>,
): Promise<Outcome> {
  const { clockSlipSeconds, ...symptoms } = changes
  const gateway = agent.gateway?.deviceId === deviceId ? agent.gateway : undefined
  const served = agent.controllerWith(deviceId)
  if (!gateway && !served?.watch.reports.some((it) => it.deviceId === deviceId))
    return { status: 'unknown-device' }
  const isVirtual = gateway || clockSlipSeconds ? agent.isAllVirtual : served?.driver.simulator
  if (!isVirtual) return UNSUPPORTED

  await (gateway ? gateway.afflict(symptoms) : served?.driver.simulator?.afflict(deviceId, symptoms))
  if (clockSlipSeconds)
    await agent.clock.set(new Date(agent.clock.now().getTime() + clockSlipSeconds * 1000).toISOString())
  // Whoever asked is watching, so even a reading that is no fault must not wait for the next heartbeat.
  agent.emit('devicesChanged')
  return DONE
}
