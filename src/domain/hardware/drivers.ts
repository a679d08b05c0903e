export const DRIVER_NAMES = ['virtual'] as const
export type DriverName = (typeof DRIVER_NAMES)[number]

export const DRIVERS: Record<DriverName, { label: string; doorLimit: number }> = {
  virtual: { label: 'Virtual', doorLimit: 32 },
}
