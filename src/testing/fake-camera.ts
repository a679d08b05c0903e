import { execFileSync, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { type AddressInfo, createServer, type Socket } from 'node:net'

const FRAME_MS = 40
const RTP_TICKS_PER_MS = 90
const LAST_OF_FRAME = 0x80
const PAYLOAD_TYPE = 96
const START_CODE = '\0\0\x01'
const SDP =
  'v=0\r\no=- 0 0 IN IP4 127.0.0.1\r\ns=Camera\r\nt=0 0\r\nm=video 0 RTP/AVP 96\r\na=rtpmap:96 H264/90000\r\na=control:video\r\n'

/** Each stream is of one colour, so that a test can tell which a picture came from. */
const STREAMS = {
  '/high': { colour: 'red', size: '1920x1080' },
  '/mid': { colour: 'lime', size: '1280x720' },
  '/low': { colour: 'blue', size: '640x360' },
}

/** Tests of cameras are then skipped. In CI they fail instead. */
export const LACKS_FFMPEG = !process.env.CI && spawnSync('ffmpeg', ['-version']).error !== undefined

const keyFrames = new Map<string, Buffer[]>()

/** The H.264 units of one key frame. */
function keyFrameOf({ colour, size }: { colour: string; size: string }): Buffer[] {
  const args = `-loglevel error -f lavfi -i color=${colour}:${size} -frames:v 1 -c:v libx264 -preset ultrafast -f h264 -`
  const units =
    keyFrames.get(colour) ??
    execFileSync('ffmpeg', args.split(' '))
      .toString('latin1')
      .replaceAll(`\0${START_CODE}`, START_CODE)
      .split(START_CODE)
      .filter(Boolean)
      .map((unit) => Buffer.from(unit, 'latin1'))
  keyFrames.set(colour, units)
  return units
}

/** An RTP packet, framed for RTSP's own connection. */
function packetOf(unit: Buffer, sequence: number, ms: number, isLast: boolean): Buffer {
  const header = Buffer.alloc(16)
  header.write('$')
  header.writeUInt16BE(12 + unit.length, 2)
  header.set([0x80, PAYLOAD_TYPE + (isLast ? LAST_OF_FRAME : 0)], 4)
  header.writeUInt16BE(sequence % 0x10000, 6)
  header.writeUInt32BE(ms * RTP_TICKS_PER_MS, 8)
  return Buffer.concat([header, unit])
}

/** A camera on loopback, with as much of RTSP as ffmpeg needs. Its password needs every kind of escaping. */
export class FakeCamera {
  readonly username = 'viewer'
  readonly password = "it's 100% s@fe/:#?+\\é"
  /** It takes connections, and says nothing. */
  hangs = false
  connectionCount = 0
  readonly #sockets = new Set<Socket>()
  readonly #server = createServer((socket) => this.#serve(socket))

  static async start(): Promise<FakeCamera> {
    const camera = new FakeCamera()
    for (const stream of Object.values(STREAMS)) keyFrameOf(stream)
    await once(camera.#server.listen(0, '127.0.0.1'), 'listening')
    return camera
  }

  /** The fields with which to add it. */
  get fields() {
    const { port } = this.#server.address() as AddressInfo
    const { username, password } = this
    return {
      host: '127.0.0.1',
      port,
      username,
      password,
      highPath: '/high',
      midPath: '/mid',
      lowPath: '/low',
    }
  }

  get openCount(): number {
    return this.#sockets.size
  }

  async stop(): Promise<void> {
    for (const socket of this.#sockets) socket.destroy()
    await new Promise((resolve) => this.#server.close(resolve))
  }

  #serve(socket: Socket): void {
    this.connectionCount++
    this.#sockets.add(socket)
    socket.on('close', () => this.#sockets.delete(socket)).on('error', () => {})
    let unread = ''
    socket.setNoDelay().on('data', (bytes: Buffer) => {
      const requests = (unread + bytes.toString('latin1')).split('\r\n\r\n')
      unread = requests.pop() ?? ''
      if (!this.hangs) for (const request of requests) this.#answer(socket, request)
    })
  }

  #answer(socket: Socket, request: string): void {
    const [, method, path = ''] = /([A-Z_]+) rtsp:\/\/[^/]+(\/\w*)/.exec(request) ?? []
    const sequence = /CSeq: (\d+)/.exec(request)?.[1]
    const reply = (status: string, headers: string[] = [], body = ''): void => {
      const lines = [`RTSP/1.0 ${status}`, `CSeq: ${sequence}`, ...headers, `Content-Length: ${body.length}`]
      socket.write(`${lines.join('\r\n')}\r\n\r\n${body}`)
    }
    const login = Buffer.from(`${this.username}:${this.password}`).toString('base64')
    const stream = Object.entries(STREAMS).find(([name]) => name === path)?.[1]

    if (method === 'OPTIONS') reply('200 OK')
    else if (!request.includes(`Basic ${login}`))
      reply('401 Unauthorized', ['WWW-Authenticate: Basic realm="Fake"'])
    else if (!stream) reply('404 Not Found')
    else if (method === 'DESCRIBE') reply('200 OK', ['Content-Type: application/sdp'], SDP)
    else reply('200 OK', ['Session: 1', 'Transport: RTP/AVP/TCP;unicast;interleaved=0-1'])
    if (method === 'PLAY' && stream) play(socket, keyFrameOf(stream))
  }
}

function play(socket: Socket, units: Buffer[]): void {
  let sequence = 0
  let ms = 0
  const timer = setInterval(() => {
    ms += FRAME_MS
    for (const unit of units) socket.write(packetOf(unit, ++sequence, ms, unit === units.at(-1)))
  }, FRAME_MS)
  socket.on('close', () => clearInterval(timer))
}
