import type { Direction } from '../access/rules.ts'
import type { Connection } from './connection.ts'
import type { NodeType } from './device-types.ts'

/** How the bits that a reader sends are laid out. */
export const READER_FORMATS = ['32-bit', 'wiegand-26', 'wiegand-34'] as const
export type ReaderFormat = (typeof READER_FORMATS)[number]

/** Those that a UHPPOTE board can read. */
export const BOARD_FORMATS: readonly ReaderFormat[] = ['wiegand-26', 'wiegand-34']

export const BYTE_ORDERS = ['as-sent', 'reversed'] as const
export type ByteOrder = (typeof BYTE_ORDERS)[number]

/** What kind of device answers at a reader's OSDP address. */
export const OSDP_TYPES = ['reader', 'reader-with-keypad'] as const
export type OsdpType = (typeof OSDP_TYPES)[number]

export const LED_COLOURS = ['red', 'green', 'amber', 'blue', 'off'] as const
export type LedColour = (typeof LED_COLOURS)[number]

export const INPUT_FUNCTIONS = ['exit-button', 'door-contact', 'fire', 'monitor'] as const
export type InputFunction = (typeof INPUT_FUNCTIONS)[number]

/** A UHPPOTE board has one terminal of each kind for each door. */
export const BOARD_INPUT_FUNCTIONS: readonly InputFunction[] = ['exit-button', 'door-contact']

export function isClosedOnBoard(use: InputFunction): boolean {
  return use === 'door-contact'
}

export const OUTPUT_FUNCTIONS = ['follows-lock', 'door-alarm', 'manual'] as const
export type OutputFunction = (typeof OUTPUT_FUNCTIONS)[number]

/** A device that may stand on an OSDP bus. */
interface OsdpRules {
  osdpAddress: number | null
  /** Its Secure Channel key, in hex, which only the client's key unwraps. Null until one is installed. */
  wrappedKey: string | null
}

export interface NodeRules extends OsdpRules {
  nodeId: string
  type: NodeType
  udn: string | null
  /** The bus expansion module that it stands behind. */
  parentNodeId: string | null
}

export interface ReaderRules extends OsdpRules {
  readerId: string
  doorId: string
  udn: string | null
  /** The reader interface that it is wired to. */
  nodeId: string | null
  direction: Direction
  format: ReaderFormat
  byteOrder: ByteOrder
  /** It beeps at a read. */
  sounder: boolean
  /** It reads from a distance, and so sees one fob again and again: repeats count as one read. */
  longRange: boolean
  /** While it is idle. */
  ledColour: LedColour
  osdpType: OsdpType | null
  wiegandChannel: number | null
}

export interface InputRules {
  inputId: string
  /** With neither of these, it is on the controller itself. */
  nodeId: string | null
  readerId: string | null
  number: number
  function: InputFunction
  /** A fire input with none releases every door of its controller. */
  doorId: string | null
  /** It is active while its circuit is open, so a cut wire sets it off. */
  normallyClosed: boolean
}

export interface OutputRules {
  outputId: string
  nodeId: string | null
  readerId: string | null
  number: number
  function: OutputFunction
  doorId: string | null
  /** Its relay is energised while it is off. */
  inverted: boolean
  /** Switched on by hand, it goes off again after this long. With none it stays on. */
  pulseSeconds: number | null
}

export interface ControllerSettings {
  /** Off while its case is known to be open, as during works. */
  tamperAlarm: boolean
  /** Mains that is back within this long is not reported as failed. */
  mainsDelaySeconds: number
  /** For a read at a door that has no reader on record. */
  defaultFormat: ReaderFormat
  defaultByteOrder: ByteOrder
}

export const DEFAULT_CONTROLLER_SETTINGS: ControllerSettings = {
  tamperAlarm: true,
  mainsDelaySeconds: 0,
  defaultFormat: '32-bit',
  defaultByteOrder: 'as-sent',
}

/** What is connected to one controller, and how each part is to behave. */
export interface Wiring {
  udn: string | null
  /** Null for a virtual controller. */
  connection: Connection | null
  settings: ControllerSettings
  nodes: NodeRules[]
  readers: ReaderRules[]
  inputs: InputRules[]
  outputs: OutputRules[]
}

export const NO_WIRING: Wiring = {
  udn: null,
  connection: null,
  settings: DEFAULT_CONTROLLER_SETTINGS,
  nodes: [],
  readers: [],
  inputs: [],
  outputs: [],
}
