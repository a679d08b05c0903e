import * as z from 'zod'
import { LAST_OSDP_ADDRESS } from '#domain/hardware/capacities.ts'
import { DEVICE_TYPES, NODE_TYPES, type NodeType } from '#domain/hardware/device-types.ts'
import { DRIVER_NAMES } from '#domain/hardware/drivers.ts'
import {
  BYTE_ORDERS,
  INPUT_FUNCTIONS,
  LED_COLOURS,
  OSDP_TYPES,
  OUTPUT_FUNCTIONS,
  READER_FORMATS,
} from '#domain/hardware/wiring.ts'
import { clearable, id, name, recordStamps, rights } from './core/fields.ts'
import { listQuery } from './core/lists.ts'
import { resource, uniquenessCheck } from './core/resource.ts'
import { udn } from './identifiers.ts'

export const MOST_READERS = 8

export function wholeNumber(label: string, least: number, most: number) {
  const message = `${label} must be a whole number from ${least} to ${most}`
  return z.int(message).min(least, message).max(most, message)
}

export const direction = z.enum(['in', 'out'])
const onController = {
  siteId: id,
  timeZone: z.string(),
  controllerId: id,
  controllerName: z.string(),
  driver: z.enum(DRIVER_NAMES),
}
const osdpAddress = wholeNumber('OSDP address', 0, LAST_OSDP_ADDRESS).nullish()
const onOsdpBus = {
  osdpAddress: z.int().nullable(),
  /** A Secure Channel key has been drawn for it. Its controller's warnings say if the device does not have it. */
  hasKey: z.boolean(),
}

export const node = z.object({
  nodeId: id,
  name: z.string(),
  type: z.enum(NODE_TYPES),
  udn: z.string().nullable(),
  ...onController,
  areaId: id,
  areaName: z.string(),
  /** The bus expansion module that it stands behind. */
  parentNodeId: id.nullable(),
  parentNodeName: z.string().nullable(),
  ...onOsdpBus,
  doorCount: z.int(),
  readerCount: z.int(),
  inputCount: z.int(),
  outputCount: z.int(),
  nodeCount: z.int(),
  ...recordStamps,
  can: rights,
})
export type BusNode = z.infer<typeof node>

const nodeQuery = listQuery(['name', 'type', 'areaName', 'controllerName']).extend({
  controllerId: id.optional(),
  parentNodeId: id.optional(),
  /** In this area or one under it. */
  areaId: id.optional(),
  /** Of a type that has terminals for these. */
  takes: z.enum(['inputs', 'outputs']).optional(),
})

const nodeFields = {
  name,
  /** It is claimed from stock, and one that it takes the place of goes back. */
  udn: clearable(udn),
  /** Left out, it is its controller's. */
  areaId: id.optional(),
  parentNodeId: clearable(id),
  /** Only for an I/O module on an OSDP controller, which must have one. */
  osdpAddress,
}

/** Nodes of every type. */
export const nodeApi = resource({
  path: '/node',
  noun: "device on a controller's bus",
  permission: 'CONTROLLER',
  idKey: 'nodeId',
  query: nodeQuery.extend({ type: z.enum(NODE_TYPES).optional() }),
  fields: nodeFields,
  fixed: { controllerId: id, type: z.enum(NODE_TYPES) },
  record: node,
})

/** The same records, one type at a time, and with an id that is named for it. */
function nodesOfType<const IdKey extends string>(type: NodeType, path: string, idKey: IdKey) {
  const api = resource({
    path,
    noun: DEVICE_TYPES[type].label,
    permission: 'CONTROLLER',
    idKey,
    query: nodeQuery,
    fields: nodeFields,
    fixed: { controllerId: id },
    record: z.object({ [idKey]: id } as Record<IdKey, typeof id>).extend(node.shape),
  })
  return { ...api, type, idKey }
}

export const lockControllerApi = nodesOfType('lock-controller', '/lockcontroller', 'lockControllerId')
const readerInterfaceApi = nodesOfType('reader-interface', '/readerinterface', 'readerInterfaceId')
const busExpansionModuleApi = nodesOfType(
  'bus-expansion-module',
  '/busexpansionmodule',
  'busExpansionModuleId',
)
export const semApi = nodesOfType('sem', '/sem', 'ioxId')
const powerHubApi = nodesOfType('power-hub', '/powerhub', 'powerHubId')
const frontPanelApi = nodesOfType('front-panel', '/frontpanel', 'frontPanelId')
const iomApi = nodesOfType('iom', '/iom', 'iomId')

export const TYPED_NODE_APIS = [
  lockControllerApi,
  readerInterfaceApi,
  busExpansionModuleApi,
  semApi,
  powerHubApi,
  frontPanelApi,
  iomApi,
]

const wired = {
  name: z.string(),
  ...onController,
  /** With none, it is wired to the controller itself. */
  nodeId: id.nullable(),
  nodeName: z.string().nullable(),
  nodeType: z.enum(NODE_TYPES).nullable(),
}
const wiredFilters = { controllerId: id.optional(), nodeId: id.optional(), doorId: id.optional() }

export const reader = z.object({
  readerId: id,
  ...wired,
  doorId: id,
  doorName: z.string(),
  udn: z.string().nullable(),
  instance: z.int(),
  direction,
  format: z.enum(READER_FORMATS),
  byteOrder: z.enum(BYTE_ORDERS),
  sounder: z.boolean(),
  longRange: z.boolean(),
  ledColour: z.enum(LED_COLOURS),
  ...onOsdpBus,
  osdpType: z.enum(OSDP_TYPES).nullable(),
  wiegandChannel: z.int().nullable(),
  areaNumber: z.int().nullable(),
  ...recordStamps,
  can: rights,
})
export type Reader = z.infer<typeof reader>

export const readerApi = resource({
  path: '/reader',
  noun: 'reader',
  permission: 'CONTROLLER',
  idKey: 'readerId',
  query: listQuery(['doorName', 'name']).extend(wiredFilters),
  fields: {
    name,
    /** Its controller is this door's. */
    doorId: id,
    /** A reader interface. */
    nodeId: clearable(id),
    udn: clearable(udn),
    /** Left out, it is the door's first free one. */
    instance: wholeNumber('Instance', 1, MOST_READERS).optional(),
    /** Left out, it reads in. One that reads out makes its door read in and out. */
    direction: direction.optional(),
    /** Left out, it is 32-bit; or on a UHPPOTE board, Wiegand 26. */
    format: z.enum(READER_FORMATS).optional(),
    byteOrder: z.enum(BYTE_ORDERS).optional(),
    sounder: z.boolean().optional(),
    longRange: z.boolean().optional(),
    ledColour: z.enum(LED_COLOURS).optional(),
    /** On an OSDP controller it is required. On a virtual one, a reader has this, or a Wiegand channel, or neither. */
    osdpAddress,
    osdpType: z.enum(OSDP_TYPES).nullish(),
    wiegandChannel: wholeNumber('Wiegand channel', 1, 999).nullish(),
    areaNumber: wholeNumber('Area number', 0, 9999).nullish(),
  },
  fixed: {
    /** On an OSDP controller, these add its door's lock on its output 1, and its exit button and contact on its inputs 1 and 2. */
    withLock: z.boolean().optional(),
    withExitButton: z.boolean().optional(),
    withContact: z.boolean().optional(),
  },
  record: reader,
})

const terminal = {
  ...wired,
  /** The OSDP reader whose own terminal it is. */
  readerId: id.nullable(),
  readerName: z.string().nullable(),
  number: z.int(),
  doorId: id.nullable(),
  doorName: z.string().nullable(),
  ...recordStamps,
  can: rights,
}
const terminalQuery = listQuery(['number', 'name', 'doorName']).extend({
  ...wiredFilters,
  readerId: id.optional(),
})
const terminalFields = {
  name,
  /** On an OSDP controller, it is on a module or a reader. Giving one of these takes it off the other. */
  nodeId: clearable(id),
  readerId: clearable(id),
  /** Left out, it is the first free terminal. */
  number: wholeNumber('Number', 1, 999).optional(),
  doorId: clearable(id),
}

export const input = z.object({
  inputId: id,
  ...terminal,
  function: z.enum(INPUT_FUNCTIONS),
  normallyClosed: z.boolean(),
})
export type Input = z.infer<typeof input>

export const inputApi = {
  ...resource({
    path: '/input',
    noun: 'input',
    permission: 'CONTROLLER',
    idKey: 'inputId',
    query: terminalQuery,
    fields: { ...terminalFields, function: z.enum(INPUT_FUNCTIONS), normallyClosed: z.boolean().optional() },
    fixed: { controllerId: id },
    record: input,
  }),
  validateName: uniquenessCheck('/input/validate-name', 'CONTROLLER', {
    name,
    controllerId: id,
    inputId: id.optional(),
  }),
}

export const output = z.object({
  outputId: id,
  ...terminal,
  function: z.enum(OUTPUT_FUNCTIONS),
  inverted: z.boolean(),
  pulseSeconds: z.int().nullable(),
})
export type Output = z.infer<typeof output>

export const outputApi = {
  ...resource({
    path: '/output',
    noun: 'output',
    permission: 'CONTROLLER',
    idKey: 'outputId',
    query: terminalQuery,
    fields: {
      ...terminalFields,
      function: z.enum(OUTPUT_FUNCTIONS),
      inverted: z.boolean().optional(),
      /** Only for one that is switched by hand. */
      pulseSeconds: wholeNumber('Pulse', 1, 3600).nullish(),
    },
    fixed: { controllerId: id },
    record: output,
  }),
  validateName: uniquenessCheck('/output/validate-name', 'CONTROLLER', {
    name,
    controllerId: id,
    outputId: id.optional(),
  }),
}
