import { type Rma, rmaApi } from '#contracts/rmas.ts'
import { DEVICE_TYPES } from '#domain/hardware/device-types.ts'
import { RMA_FAULT_LABELS, RMA_OUTCOME_LABELS, RMA_STATUS_LABELS } from '#domain/hardware/rma-flow.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { staffRead } from '#modules/identity/index.ts'
import { inRegister, type RegisterWork } from '#modules/udns/index.ts'
import { handleWaiting, type WaitingContext } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleWaitingExport } from '#platform/records/export-list.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { addRma, readOrigin } from './add-rma.ts'
import { listFailureRates } from './failure-rates.ts'
import { addNote, cancelRma, closeRma, diagnoseRma, receiveRma, replaceRma } from './move-rma.ts'
import { listRmas, presentRma, readRma } from './read-rmas.ts'
import type { RmaRecord } from './steps.ts'

function writing<Input>(
  write: (work: RegisterWork, input: Input) => Promise<RmaRecord>,
): (context: WaitingContext, input: Input) => Promise<Rma> {
  return (context, input) =>
    inRegister(context, async (work) => presentRma(work.db, await write(work, input)))
}

export const rmasManifest: Manifest = {
  name: 'rmas',
  personalData: impersonal(null, 'rma', 'rma_step'),
  handlers: [
    handleWaiting(rmaApi.list, staffRead(listRmas)),
    handleWaiting(rmaApi.get, staffRead(readRma)),
    handleWaiting(rmaApi.origin, (context, input) => inRegister(context, (work) => readOrigin(work, input))),
    handleWaiting(rmaApi.create, writing(addRma)),
    handleWaiting(rmaApi.receive, writing(receiveRma)),
    handleWaiting(rmaApi.diagnose, writing(diagnoseRma)),
    handleWaiting(rmaApi.replace, writing(replaceRma)),
    handleWaiting(rmaApi.close, writing(closeRma)),
    handleWaiting(rmaApi.cancel, writing(cancelRma)),
    handleWaiting(rmaApi.addNote, writing(addNote)),
    handleWaiting(rmaApi.failureRates, staffRead(listFailureRates)),
    handleWaitingExport(rmaApi.list, staffRead(listRmas), {
      title: 'RMAs',
      entity: 'rma',
      columns: {
        RMA: (it) => it.rmaNumber,
        UDN: (it) => it.udn,
        Type: (it) => DEVICE_TYPES[it.deviceType].label,
        Client: (it) => it.clientName,
        Reference: (it) => it.reference,
        'Fitted as': (it) => it.place,
        Status: (it) => RMA_STATUS_LABELS[it.status],
        Fault: (it) => it.fault && RMA_FAULT_LABELS[it.fault],
        Outcome: (it) => it.outcome && RMA_OUTCOME_LABELS[it.outcome],
        Replacement: (it) => it.replacementUdn,
        Added: (it) => formatInstant(it.createdAt),
      },
    }),
    handleWaitingExport(rmaApi.failureRates, staffRead(listFailureRates), {
      title: 'Failure rates',
      entity: 'rma',
      columns: {
        Type: (it) => DEVICE_TYPES[it.deviceType].label,
        Batch: (it) => it.batchNumber,
        'Units ever dispatched': (it) => it.dispatched,
        'Units with an RMA': (it) => it.returned,
        'Units failed': (it) => it.failed,
        'Failed, as % of dispatched': (it) => Math.round(it.rate * 100_000) / 1000,
        'Commonest fault': (it) => it.commonestFault && RMA_FAULT_LABELS[it.commonestFault],
      },
    }),
  ],
}
