import { expect } from 'vitest'
import type { Door } from '#contracts/hardware.ts'
import { inputApi, readerApi } from '#contracts/wiring.ts'
import type { ReaderFormat } from '#domain/hardware/wiring.ts'
import { clock } from '../clock.ts'
import { isInStep } from '../doors.ts'
import { addController, addDoor } from '../records.ts'
import { FakeBoard, wiegand26Number } from './fake-board.ts'
import type { FakeOptions } from './fake-board-protocol.ts'
import type { Premises, Rig } from './rig.ts'

/** The rig's records, for whatever board is at this address. */
async function addBoard(
  { api, site, commDeviceId }: Premises,
  connection: { address: string; serialNumber: number },
): Promise<Pick<Rig, 'controller' | 'front' | 'back'>> {
  const controller = await addController(api, site, { commDeviceId, driver: 'uhppote', ...connection })
  const { controllerId } = controller

  async function fitDoor(name: string, format: ReaderFormat): Promise<Door> {
    const door = await addDoor(api, site, controller, { name })
    const { doorId } = door
    await api.call(readerApi.create, { name, doorId, format })
    for (const use of ['exit-button', 'door-contact'] as const)
      await api.call(inputApi.create, { name: `${name} ${use}`, controllerId, doorId, function: use })
    return door
  }
  const front = await fitDoor('Front door', 'wiegand-34')
  const back = await fitDoor('Back door', 'wiegand-26')
  await expect.poll(() => isInStep(api, controller)).toBe(true)
  return { controller, front, back }
}

export async function fitUhppoteRig(
  premises: Premises,
  options?: Partial<FakeOptions>,
): Promise<Rig & { board: FakeBoard }> {
  const board = await new FakeBoard({ nowMs: () => clock.now().getTime(), ...options }).listen()
  const records = await addBoard(premises, {
    address: board.address,
    serialNumber: board.options.serialNumber,
  })
  return {
    ...records,
    board,
    async present(door, keycode, pin) {
      const isShort = door.doorId === records.back.doorId
      const card = isShort ? wiegand26Number(keycode) : Number.parseInt(keycode, 16)
      board.swipe(card, door.number, { pin: Number(pin ?? 0) })
    },
    pressExit: async ({ number }) => board.pressExit(number),
    swing: async ({ number }, isOpen) => board.swing(number, isOpen),
    isReleased: ({ number }) => board.isReleased(number),
    async setAnswering(answers) {
      board.answers = answers
    },
    stop: async () => board.close(),
  }
}
