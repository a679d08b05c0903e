import { INVALID_POSTCODE, type PostcodeFound } from '#contracts/client-details.ts'
import { conflict, invalid, notFound, Refused } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { askPostcodesIo } from '#platform/postcodes/postcodes-io.ts'

export async function lookUpPostcode(
  { platform: { config, log } }: WaitingContext,
  { postcode }: { postcode: string },
): Promise<PostcodeFound> {
  if (!config.postcodesUrl) throw conflict('Postcode look-up is not set up on this server. Type the address')

  const answer = await askPostcodesIo(config.postcodesUrl, postcode).catch((err: unknown) => {
    log.warn({ err }, 'A postcode could not be looked up')
    throw new Refused(502, 'Failed to lookup postcode')
  })
  switch (answer.outcome) {
    case 'found':
      return { postcode, ...answer.place }
    case 'malformed':
      throw invalid('postcode', INVALID_POSTCODE)
    case 'unknown':
      throw notFound('postcode')
    case 'terminated':
      throw new Refused(404, `Postcode not found. It went out of use in ${answer.year}`)
  }
}
