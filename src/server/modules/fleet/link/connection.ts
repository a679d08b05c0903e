/** What one agent runs for: a comm device, or else a controller that the server hosts. */
export interface Device {
  deviceId: string
  clientId: string
  siteId: string
}

/** One of a device's connections. Only the latest generation counts. */
export interface Connection extends Device {
  generation: number
}
