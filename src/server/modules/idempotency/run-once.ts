import { setTimeout as sleep } from 'node:timers/promises'
import { conflict, invalid, Refused } from '#platform/errors.ts'
import type { KeyedCall, RunOnce } from '#platform/http/idempotency.ts'
import type { Platform } from '#platform/platform.ts'
import { CallRecord } from './call-record.ts'
import { outcomeOfRefusal, replayOutcome } from './outcomes.ts'

// A call claims its key in the transaction of its first write, just before the commit. So no write stands without its
// claim, whatever crashes, and of two calls at once the second is rolled back. Nothing is held while a handler works.

/** For a first call that has written, and is still making its reply. */
const PAUSES_MS = [50, 100, 200, 400, 800]

class KeyTaken extends Error {}

export const runOnce: RunOnce = async (platform, call) => {
  const record = new CallRecord(platform, call)
  if (await record.read()) return replay(platform, call, record)

  let hasClaimed = false
  const transactions = platform.transactions.withRider({
    wants: (isAudited) => !hasClaimed && (isAudited || call.isOneTransaction),
    async run(work, output) {
      if (!(await record.claim(work, call.isOneTransaction ? { output } : undefined))) throw new KeyTaken()
    },
    committed() {
      hasClaimed = true
    },
  })

  try {
    const output = await call.run({ ...platform, transactions })
    if (!hasClaimed) {
      // It wrote nothing that is audited. Claiming all the same gives its repeats the one reply.
      hasClaimed = await platform.transactions.acrossClients('idempotency', (work) =>
        record.claim(work, { output }),
      )
      if (!hasClaimed) throw new KeyTaken()
    } else if (!call.isOneTransaction) await record.finish({ output })
    return output
  } catch (error) {
    // Its twin may have won in another way, such as by taking the name that both asked for.
    if (!hasClaimed && (await record.read())) return replay(platform, call, record)
    if (hasClaimed && error instanceof Refused) await record.finish(outcomeOfRefusal(error))
    throw error
  }
}

async function replay({ secrets }: Platform, { onReplay }: KeyedCall, record: CallRecord): Promise<unknown> {
  let first = await record.read()
  if (first && !first.isSameRequest)
    throw invalid('Idempotency-Key', 'This Idempotency-Key has been used for a different request')
  for (const pauseMs of PAUSES_MS) {
    if (first?.outcomeSealed) break
    await sleep(pauseMs)
    first = await record.read()
  }
  if (!first?.outcomeSealed) {
    throw conflict(
      'A request with this Idempotency-Key has saved its changes, but its reply is not ready or is no longer kept. ' +
        'It has not been done again',
    )
  }
  onReplay()
  return replayOutcome(secrets, first.outcomeSealed)
}
