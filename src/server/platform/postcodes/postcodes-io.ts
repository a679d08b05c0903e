import * as z from 'zod'

const TIME_LIMIT_MS = 5000

interface PostcodePlace {
  district: string | null
  county: string | null
  latitude: number | null
  longitude: number | null
}

type PostcodeAnswer =
  | { outcome: 'found'; place: PostcodePlace }
  | { outcome: 'terminated'; year: number }
  | { outcome: 'malformed' | 'unknown' }

const found = z.object({
  result: z.object({
    admin_district: z.string().nullable(),
    admin_county: z.string().nullable(),
    latitude: z.number().nullable(),
    longitude: z.number().nullable(),
  }),
})

/** Any other 404 is of a wrong URL, and says nothing of the postcode. */
const refused = z.object({
  error: z.enum(['Invalid postcode', 'Postcode not found']),
  terminated: z.object({ year_terminated: z.number() }).nullish(),
})

/** Asks postcodes.io, or a copy of it. It throws if the service fails, or answers in any other way. */
export async function askPostcodesIo(serviceUrl: string, postcode: string): Promise<PostcodeAnswer> {
  const url = `${serviceUrl.replace(/\/+$/, '')}/postcodes/${encodeURIComponent(postcode)}`
  const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(TIME_LIMIT_MS) })
  const body = await response.text()

  if (response.status === 404) {
    const { error, terminated } = refused.parse(JSON.parse(body))
    if (terminated) return { outcome: 'terminated', year: terminated.year_terminated }
    return { outcome: error === 'Invalid postcode' ? 'malformed' : 'unknown' }
  }
  if (!response.ok) throw new Error(`The postcode service answered with status ${response.status}`)
  const { admin_district, admin_county, ...position } = found.parse(JSON.parse(body)).result
  return { outcome: 'found', place: { district: admin_district, county: admin_county, ...position } }
}
