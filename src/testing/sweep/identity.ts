import type { SweepPart } from './part.ts'

export const identityPart: SweepPart = {
  async build({ clientId, addUser }, name) {
    const { userId } = await addUser({ displayName: name('user'), roleName: 'Office staff' })
    return { ids: { userId }, sharedIds: { clientId } }
  },
  open: ['POST /setup', 'GET /system/status'],
}
