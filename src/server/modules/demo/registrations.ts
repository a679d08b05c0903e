import type { RegistrationStep } from '#domain/accounts/registration.ts'
import { addresses } from '#modules/clients/index.ts'
import { startTrial, takeStep } from '#modules/registration/index.ts'
import { addMs, DAY_MS, HOUR_MS } from '#platform/clock.ts'
import { type OpenWork, SYSTEM } from '#platform/database/work.ts'
import type { Manifest } from '#platform/platform.ts'

/** An installer that is waiting for staff to approve it, and a site owner that has let its trial run out. */
export async function addRegistrations(
  work: OpenWork,
  manifests: readonly Manifest[],
  passwordHash: string,
): Promise<void> {
  async function register(clientName: string, isEngineer: boolean, name: string, daysAgo: number) {
    const [firstName = '', surname = ''] = name.split(' ')
    const username = `${firstName}.${surname}`.toLowerCase()
    const applicant = {
      clientName,
      isEngineer,
      firstName,
      surname,
      username,
      email: `${username}@example.org`,
    }
    const now = addMs(work.now, -daysAgo * DAY_MS)
    const then: OpenWork = {
      ...work,
      now,
      withinClient: (clientId, author, run) =>
        work.withinClient(clientId, author, (inside) => run({ ...inside, now })),
    }
    return startTrial(then, manifests, applicant, passwordHash)
  }

  await register('Aire View Care', false, 'Colin Hartley', 9)
  let row = await register('Northgate Door Systems', true, 'Sofia Marchetti', 2)
  await work.withinClient(row.clientId, SYSTEM, async (inside) => {
    await addresses.insert(inside, { line1: '31 Northgate', town: 'Wakefield', postcode: 'WF1 3BJ' })
    const steps: [RegistrationStep, number][] = [
      ['verify', 47],
      ['apply', 20],
    ]
    for (const [step, hoursAgo] of steps) {
      row = await takeStep({ ...inside, now: addMs(work.now, -hoursAgo * HOUR_MS) }, row, step)
    }
  })
}
