/** The provider's hardware. A UDN begins with the prefix of its type. */
export const DEVICE_TYPES = {
  'system-controller': { label: 'System Controller', prefix: '00' },
  'lock-controller': { label: 'Lock Controller', prefix: '02' },
  'power-hub': { label: 'Power Hub', prefix: '03' },
  reader: { label: 'Reader', prefix: '04' },
  'reader-interface': { label: 'Reader Interface', prefix: '05' },
  'front-panel': { label: 'Front Panel', prefix: '06' },
  sem: { label: 'SEM', prefix: '09' },
  'bus-expansion-module': { label: 'Bus Expansion Module', prefix: '0C' },
  dc1: { label: 'DC1', prefix: '400' },
  dc2: { label: 'DC2', prefix: '410' },
  dc10: { label: 'DC10', prefix: '420' },
  iom: { label: 'IOM', prefix: '500' },
  communicator: { label: 'Communicator', prefix: '510' },
} as const

export type DeviceType = keyof typeof DEVICE_TYPES
export const DEVICE_TYPE_NAMES = Object.keys(DEVICE_TYPES) as [DeviceType, ...DeviceType[]]

export const DEVICE_TYPE_LABELS = Object.fromEntries(
  DEVICE_TYPE_NAMES.map((type) => [type, DEVICE_TYPES[type].label]),
) as Record<DeviceType, string>

export const CONTROLLER_TYPES = ['system-controller', 'dc1', 'dc2', 'dc10'] as const satisfies DeviceType[]
export type ControllerType = (typeof CONTROLLER_TYPES)[number]

/** What stands on a controller's bus. Readers do too, but have records of their own, as most are other makers'. */
export const NODE_TYPES = [
  'lock-controller',
  'power-hub',
  'reader-interface',
  'front-panel',
  'sem',
  'bus-expansion-module',
  'iom',
] as const satisfies DeviceType[]
export type NodeType = (typeof NODE_TYPES)[number]

/** Nothing, if the UDN has none of the prefixes. */
export function deviceTypeOf(udn: string): DeviceType | undefined {
  return DEVICE_TYPE_NAMES.find((type) => udn.startsWith(DEVICE_TYPES[type].prefix))
}
