export const PROTOCOLS = ['rtsp', 'rtsps'] as const
export type Protocol = (typeof PROTOCOLS)[number]

export const USUAL_PORTS: Record<Protocol, number> = { rtsp: 554, rtsps: 322 }

/** Low is for the live view, mid for the stills of events, and high for a closer look. */
export const QUALITIES = ['low', 'mid', 'high'] as const
export type Quality = (typeof QUALITIES)[number]

export const LONGEST_SIDES: Record<Quality, number> = { low: 640, mid: 1280, high: 1920 }

type Paths = Record<`${Quality}Path`, string | null>

const STAND_INS: Record<Quality, Quality[]> = {
  low: ['low', 'mid', 'high'],
  mid: ['mid', 'high', 'low'],
  high: ['high', 'mid', 'low'],
}

/** A stream that has no path borrows the nearest one's. */
export function pathFor(paths: Paths, quality: Quality): string {
  return STAND_INS[quality].map((it) => paths[`${it}Path`]).find(Boolean) ?? '/'
}

interface Login {
  username: string | null
  password: string | null
}

/** ffmpeg cuts a longer one short, and the camera would then refuse it. */
export const LONGEST_LOGIN = 127

/** As it stands in an address, before the @. */
export function encodeLogin({ username, password }: Login): string {
  const encode = (text: string): string => encodeURIComponent(text).replaceAll("'", '%27')
  return username ? `${encode(username)}:${encode(password ?? '')}` : ''
}

export function addressOf(camera: { protocol: Protocol; host: string; port: number }, login = ''): string {
  const host = camera.host.includes(':') ? `[${camera.host}]` : camera.host
  return `${camera.protocol}://${login && `${login}@`}${host}:${camera.port}`
}
