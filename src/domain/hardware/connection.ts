import type { DriverName } from './drivers.ts'

export const UHPPOTE_PORT = 60_000
/** Those that the OSDP standard allows. */
export const BAUD_RATES = [9600, 19_200, 38_400, 57_600, 115_200, 230_400] as const
export const DEFAULT_BAUD_RATE = 9600
export const DEFAULT_CARD_DAYS = 365

/** How an agent reaches a controller's hardware. Whatever its driver has no use for is null. */
export interface Connection {
  address: string
  /** A UHPPOTE board's. */
  serialNumber: number | null
  /** How far ahead a board's cards are dated, as boards refuse distant dates. The agent renews them. */
  cardDays: number | null
  /** Of an OSDP bus on a serial port. */
  baudRate: number | null
}

type Endpoint = { kind: 'serial'; path: string } | { kind: 'network'; host: string; port: number }

/** Only a terminal device, so that nobody in a browser can have an agent write to a file. */
const SERIAL_PORT =
  /^(\/dev\/(tty[\w.-]+|cu\.[\w.-]+|pts\/\d+|serial\d|serial\/by-(id|path)\/\w[\w.:+-]*)|COM\d{1,3})$/
const HOST_AND_PORT = /^([a-z\d](?:[a-z\d.-]*[a-z\d])?)(?::(\d{1,5}))?$/i

const EXPECTED: Record<Exclude<DriverName, 'virtual'>, string> = {
  uhppote: "Address must be the board's IP address or host name, such as 192.168.1.100",
  osdp: "Address must be a serial port, such as /dev/ttyUSB0, or a converter's address and port, such as 192.168.1.50:4001",
}

export function parseAddress(driver: keyof typeof EXPECTED, address: string): Endpoint | { problem: string } {
  if (driver === 'osdp' && SERIAL_PORT.test(address)) return { kind: 'serial', path: address }
  const [, host, givenPort] = HOST_AND_PORT.exec(address) ?? []
  const port = Number(givenPort ?? (driver === 'uhppote' ? UHPPOTE_PORT : 0))
  if (!host || port < 1 || port > 65_535) return { problem: EXPECTED[driver] }
  if (!/^[\d.]+$/.test(host)) return { kind: 'network', host: host.toLowerCase(), port }

  // A leading nought would make an octet octal to the resolver.
  const octets = host.split('.').map((it) => (/^(0|[1-9]\d*)$/.test(it) ? Number(it) : Infinity))
  if (octets.length !== 4 || octets.some((it) => it > 255)) return { problem: EXPECTED[driver] }
  const [network = 0] = octets
  if (network === 0 || network >= 224)
    return { problem: 'Address must be that of one device, not of a broadcast' }
  return { kind: 'network', host, port }
}

/** A board's serial number has nine digits, and begins with how many doors it has. */
export function doorsOfBoard(serialNumber: number): number | undefined {
  const doors = Math.floor(serialNumber / 100_000_000)
  return doors >= 1 && doors <= 4 ? doors : undefined
}
