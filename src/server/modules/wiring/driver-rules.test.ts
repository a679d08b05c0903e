import { describe, expect, it } from 'vitest'
import { controllerApi, doorApi } from '#contracts/hardware.ts'
import { inputApi, nodeApi, outputApi, readerApi } from '#contracts/wiring.ts'
import { problemWith } from '#testing/api.ts'
import { addController, addDoor, addSite } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

const ALL = { withLock: true, withExitButton: true, withContact: true }
const TAKEN = problemWith('osdpAddress', '@osdp address is not available')
const refusedAt = (property, words) => problemWith(property, expect.stringContaining(words))

async function aSite() {
  const { api } = await newTenant()
  const site = await addSite(api)
  let port = 4000
  async function add(name, fields) {
    const controller = await addController(api, site, { name, ...fields })
    const { doorId } = await addDoor(api, site, controller, { name: `${name} door` })
    return { controller, controllerId: controller.controllerId, doorId }
  }
  async function terminalsOf(doorId) {
    const lists = [await api.call(outputApi.list, { doorId }), await api.call(inputApi.list, { doorId })]
    return lists.flatMap(({ datums }) =>
      datums.map((it) => `${it.name}: ${it.readerName ?? it.nodeName ?? it.controllerName} ${it.number}`),
    )
  }
  return {
    api,
    site,
    terminalsOf,
    virtual: () => add('Virtual'),
    bus: (name = 'Bus') => add(name, { driver: 'osdp', address: `127.0.0.1:${port++}` }),
    board: (serialNumber, name = 'Board') =>
      add(name, { driver: 'uhppote', address: `127.0.0.1:${port++}`, serialNumber }),
  }
}

describe('an OSDP controller', () => {
  it('has an address for each reader and module, and no two alike', async () => {
    const { api, bus, virtual } = await aSite()
    const { controllerId, doorId } = await bus()
    const reader = { name: 'Reader', doorId }
    const module = { name: 'Module', type: 'iom', controllerId }
    const required = problemWith('osdpAddress', 'OSDP address is required')
    expect(await api.refusal(readerApi.create, reader)).toEqual(required)
    expect(await api.refusal(nodeApi.create, module)).toEqual(required)
    expect(await api.refusal(nodeApi.create, { ...module, type: 'sem', osdpAddress: 1 })).toEqual(
      refusedAt('type', 'only readers and I/O modules'),
    )

    const { readerId } = await api.call(readerApi.create, { ...reader, osdpAddress: 0 })
    expect(await api.refusal(nodeApi.create, { ...module, osdpAddress: 0 })).toEqual(TAKEN)
    const { nodeId } = await api.call(nodeApi.create, { ...module, osdpAddress: 1 })
    expect(await api.refusal(readerApi.update, { readerId, osdpAddress: 1 })).toEqual(TAKEN)
    expect(await api.refusal(readerApi.update, { readerId, osdpAddress: null })).toEqual(required)
    expect(await api.call(nodeApi.update, { nodeId, name: 'Riser' })).toMatchObject({
      osdpAddress: 1,
      hasKey: false,
    })

    const elsewhere = { ...module, controllerId: (await virtual()).controllerId, osdpAddress: 1 }
    expect(await api.refusal(nodeApi.create, elsewhere)).toEqual(
      refusedAt('osdpAddress', 'Only a module on an OSDP controller'),
    )
  })

  it('wires a door to its reader in one step, and has terminals only on its readers and modules', async () => {
    const { api, bus, virtual, terminalsOf } = await aSite()
    const { controllerId, doorId } = await bus()
    const { readerId } = await api.call(readerApi.create, { name: 'Reader', doorId, osdpAddress: 0, ...ALL })
    expect(await terminalsOf(doorId)).toEqual([
      'Bus door lock: Reader 1',
      'Bus door exit button: Reader 1',
      'Bus door contact: Reader 2',
    ])
    expect((await api.call(inputApi.list, { readerId })).datums.map((it) => it.normallyClosed)).toEqual([
      false,
      true,
    ])

    const fire = { name: 'Fire', controllerId, function: 'fire' }
    expect(await api.refusal(inputApi.create, fire)).toEqual(
      refusedAt('readerId', 'Bus has no terminals of its own'),
    )
    expect(await api.refusal(inputApi.create, { ...fire, readerId, number: 2 })).toEqual(
      refusedAt('number', 'already wired'),
    )
    const { inputId, number } = await api.call(inputApi.create, { ...fire, readerId })
    expect(number).toBe(3)
    const { nodeId } = await api.call(nodeApi.create, {
      name: 'Module',
      type: 'iom',
      controllerId,
      osdpAddress: 1,
    })
    expect(await api.refusal(inputApi.update, { inputId, nodeId, readerId })).toEqual(
      refusedAt('readerId', 'not both'),
    )
    expect(await api.call(inputApi.update, { inputId, nodeId })).toMatchObject({
      nodeId,
      readerId: null,
      number: 1,
    })

    const other = await virtual()
    const simulated = { name: 'Simulated', doorId: other.doorId, osdpAddress: 0 }
    expect(await api.refusal(readerApi.create, { ...simulated, withContact: true })).toEqual(
      refusedAt('withContact', 'Only a reader on an OSDP controller'),
    )
    const stranger = await api.call(readerApi.create, simulated)
    expect(await api.refusal(inputApi.update, { inputId, readerId: stranger.readerId })).toEqual(
      refusedAt('readerId', 'not on the bus of Bus'),
    )
  })

  it('keeps a reader that has something wired to it, unless its door goes too', async () => {
    const { api, bus } = await aSite()
    const [{ doorId }, other] = [await bus(), await bus('Other')]
    const { readerId } = await api.call(readerApi.create, { name: 'Reader', doorId, osdpAddress: 0, ...ALL })
    expect(await api.refusal(readerApi.remove, { readerId })).toMatchObject({
      status: 409,
      error: expect.stringMatching(
        /^Reader cannot be deleted, as it is used by 2 inputs \(.+; .+\) and 1 output \(.+\)$/,
      ),
    })
    expect(await api.refusal(readerApi.update, { readerId, doorId: other.doorId })).toEqual(
      refusedAt('doorId', 'is wired to this reader'),
    )
    await api.call(doorApi.remove, { doorId })
    expect((await api.call(outputApi.list)).totalCount).toBe(0)
  })

  it("takes a door with its reader's terminals, and only if its address is free and nothing is stranded", async () => {
    const { api, bus, virtual, terminalsOf } = await aSite()
    const [from, to, simulated] = [await bus(), await bus('Other'), await virtual()]
    const { doorId } = from
    const { readerId } = await api.call(readerApi.create, { name: 'Reader', doorId, osdpAddress: 0, ...ALL })
    const before = await terminalsOf(doorId)
    const move = { doorId, controllerId: to.controllerId }

    const { inputId } = await api.call(inputApi.create, {
      name: 'Fire',
      controllerId: from.controllerId,
      readerId,
      function: 'fire',
    })
    expect(await api.refusal(doorApi.update, move)).toEqual(
      refusedAt('controllerId', 'Fire is wired to Reader'),
    )
    await api.call(inputApi.remove, { inputId })
    const { nodeId } = await api.call(nodeApi.create, {
      name: 'Module',
      type: 'iom',
      controllerId: to.controllerId,
      osdpAddress: 0,
    })
    expect(await api.refusal(doorApi.update, move)).toEqual(
      refusedAt('controllerId', 'Reader cannot go to Other'),
    )
    await api.call(nodeApi.update, { nodeId, osdpAddress: 1 })
    await api.call(doorApi.update, move)
    expect(await terminalsOf(doorId)).toEqual(before)

    await api.call(doorApi.update, { doorId, controllerId: simulated.controllerId })
    expect(await terminalsOf(doorId)).toEqual(before.map((it) => it.replace('Reader', 'Virtual')))
    expect(await api.refusal(doorApi.update, { doorId, controllerId: from.controllerId })).toEqual(
      refusedAt('controllerId', 'Bus has no free terminal'),
    )
    await api.call(doorApi.update, move)
    expect(await terminalsOf(doorId)).toEqual(before.map((it) => it.replace('Reader', 'Module')))
  })
})

describe('a UHPPOTE board', () => {
  it('takes a Wiegand reader each way, an exit button and a contact for each door, and nothing else', async () => {
    const { api, board } = await aSite()
    const { controllerId, doorId } = await board(223_000_001)
    const reader = { name: 'Another', doorId, direction: 'out' }
    const input = { name: 'Another', controllerId, doorId, function: 'exit-button' }
    expect(await api.call(readerApi.create, { name: 'In', doorId })).toMatchObject({ format: 'wiegand-26' })
    expect(
      await api.call(inputApi.create, { ...input, name: 'Contact', function: 'door-contact' }),
    ).toMatchObject({ normallyClosed: true })

    for (const [endpoint, fields, property] of [
      [nodeApi.create, { name: 'Module', type: 'iom', controllerId }, 'controllerId'],
      [outputApi.create, { name: 'Light', function: 'manual', controllerId }, 'nodeId'],
      ...Object.entries({
        direction: 'in',
        osdpAddress: 0,
        wiegandChannel: 1,
        format: '32-bit',
        sounder: false,
        ledColour: 'blue',
        longRange: true,
      }).map(([key, value]) => [readerApi.create, { ...reader, [key]: value }, key]),
      ...[
        ['function', 'fire'],
        ['function', 'door-contact'],
        ['normallyClosed', true],
        ['number', 4],
      ].map(([key, value]) => [inputApi.create, { ...input, [key]: value }, key]),
    ])
      expect(await api.refusal(endpoint, fields), property).toEqual(
        problemWith(property, expect.stringMatching(/board/i)),
      )

    await api.call(readerApi.create, { ...reader, format: 'wiegand-34', byteOrder: 'reversed' })
    await api.call(inputApi.create, input)
    expect(await api.refusal(controllerApi.update, { controllerId, serialNumber: 423_000_001 })).toEqual(
      refusedAt('serialNumber', 'one reader for each door'),
    )
  })

  it('reads only in, if it has four doors', async () => {
    const { api, board } = await aSite()
    const { doorId } = await board(423_000_001)
    expect(await api.refusal(readerApi.create, { name: 'Out', doorId, direction: 'out' })).toEqual(
      refusedAt('direction', 'only read in'),
    )
    expect(await api.refusal(doorApi.update, { doorId, readsOut: true })).toEqual(
      refusedAt('readsOut', 'only read in'),
    )
  })

  it('takes a door from elsewhere only once its wiring fits', async () => {
    const { api, board, bus, virtual } = await aSite()
    const [{ controllerId, doorId }, to, osdp] = [await virtual(), await board(223_000_001), await bus()]
    const { readerId } = await api.call(readerApi.create, { name: 'Reader', doorId, wiegandChannel: 7 })
    const terminal = { controllerId, doorId }
    const { inputId } = await api.call(inputApi.create, { ...terminal, name: 'Fire', function: 'fire' })
    const { outputId } = await api.call(outputApi.create, {
      ...terminal,
      name: 'Bell',
      function: 'door-alarm',
    })
    const move = { doorId, controllerId: to.controllerId }

    for (const [why, [endpoint, mend]] of [
      [
        'Reader cannot go to Board. A UHPPOTE board reads only Wiegand',
        [readerApi.update, { readerId, format: 'wiegand-34' }],
      ],
      ['Fire cannot go to Board', [inputApi.update, { inputId, function: 'exit-button' }]],
      ['Board has no free terminal for Bell', [outputApi.remove, { outputId }]],
    ]) {
      expect(await api.refusal(doorApi.update, move)).toEqual(refusedAt('controllerId', why))
      await api.call(endpoint, mend)
    }
    await api.call(doorApi.update, move)
    expect(await api.call(readerApi.get, { readerId })).toMatchObject({
      driver: 'uhppote',
      wiegandChannel: null,
    })
    expect(await api.refusal(doorApi.update, { doorId, controllerId: osdp.controllerId })).toEqual(
      refusedAt('controllerId', 'Reader cannot go to Bus. OSDP address is required'),
    )
  })
})
