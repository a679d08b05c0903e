import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'

type Answer = [status: number, body: unknown]

const place = (
  admin_district: string | null,
  admin_county: string | null,
  position: (number | null)[],
): Answer => [
  200,
  {
    status: 200,
    result: { admin_district, admin_county, latitude: position[0], longitude: position[1], quality: 1 },
  },
]
const refusal = (error: string, more = {}): Answer => [404, { status: 404, error, ...more }]

/** Each way in which postcodes.io answers. The places are invented. */
const ANSWERS: Record<string, Answer> = {
  'LA1 1AA': place('Lancaster', 'Lancashire', [54.05, -2.8]),
  'GY1 1AA': place(null, null, [null, null]),
  'HX1 9ZZ': refusal('Postcode not found', { terminated: { year_terminated: 2019, month_terminated: 3 } }),
  'QQ1 1QQ': refusal('Invalid postcode'),
  'HX1 5XX': [500, { status: 500, error: '500 Server Error' }],
  'HX1 2XX': [200, '<html>Sign in to the guest network</html>'],
}

interface PostcodeService {
  url: string
  /** The path of each request. */
  asked: string[]
  stop(this: void): Promise<void>
}

/** A stand-in for postcodes.io, on loopback. */
export async function startPostcodeService(): Promise<PostcodeService> {
  const asked: string[] = []
  const server = createServer(({ url = '' }, response) => {
    asked.push(url)
    const postcode = /^\/postcodes\/([^/]+)$/.exec(url)?.[1]
    const [status, body] = postcode
      ? (ANSWERS[decodeURIComponent(postcode)] ?? refusal('Postcode not found'))
      : refusal('Resource not found')
    response
      .writeHead(status, { connection: 'close' })
      .end(typeof body === 'string' ? body : JSON.stringify(body))
  })
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    asked,
    stop: () => new Promise((resolve) => server.close(() => resolve())),
  }
}
