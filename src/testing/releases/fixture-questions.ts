import { DEMO_USERNAMES } from '#contracts/demo.ts'
import type { RunningServer } from '#server/start-server.ts'
import { type Answers, callerOf, type Request } from './answers.ts'
import type { FixtureSite } from './fixture-site.ts'

export const PASSWORD = 'for the kept release only'
/** The second factor of `office`. */
export const SIGN_IN_PIN = '739184'

const COUNTED = ['area', 'controller', 'door', 'fob', 'group', 'person', 'timeprofile', 'user']

/** A request, and the fields of its reply that are kept. The rest may be reworded, or changed by a restore. */
type Question = [Request, ...fields: string[]]

export async function askQuestions(server: RunningServer, site: FixtureSite): Promise<Answers['http']> {
  const call = callerOf(server.url)
  const answers: Answers['http'] = []
  for (const [request, ...fields] of [...signIns(), ...(await lookUps(server, site))]) {
    const { body, ...reply } = await call(request)
    if (request.as && reply.status !== 200) throw new Error(`${request.path} gave ${reply.status}`)
    const kept = Object.entries(body ?? {}).filter(([name]) => fields.includes(name))
    if (kept.length < fields.length) throw new Error(`${request.path} lacks one of ${fields.join()}`)
    answers.push({ request, reply: kept.length > 0 ? { ...reply, body: Object.fromEntries(kept) } : reply })
  }
  return answers
}

function signIns(): Question[] {
  const signIn = (username: string, more: Record<string, string> = {}): Request => ({
    method: 'POST',
    path: '/api/authentication/request-token',
    body: { username, password: PASSWORD, ...more },
  })
  return [
    [signIn('owner', { password: 'not the password' })],
    [signIn('office'), 'pinRequired'],
    ...DEMO_USERNAMES.map((name): Question => [signIn(name, name === 'office' ? { pin: SIGN_IN_PIN } : {})]),
  ]
}

async function lookUps({ database }: RunningServer, site: FixtureSite): Promise<Question[]> {
  const idsOf = async (query: string): Promise<string[]> =>
    (await database.query<{ id: string }>(`select id from (${query}) as ids (id)`)).rows.map((it) => it.id)
  const ofOwner = `client_id = (select client_id from "user" where username = 'owner')`
  const strangers = await idsOf(`select fob_id from fob where ${ofOwner} order by name limit 2`)
  const regulars = await idsOf(`
    select distinct on (door_id) 'fobId=' || fob_id || '&doorId=' || door_id
    from fob_reach join door using (door_id) where ${ofOwner}
    order by door_id, time_profile_id nulls last limit 12`)
  const documentIds = await idsOf('select document_id from document')

  const get = (path: string, as = 'owner'): Request => ({ as, path: `/api/${path}` })
  const atSite = [...site.fobIds, ...strangers].map((fobId) => `fobId=${fobId}&doorId=${site.doorId}`)
  const verdicts = (pairs: string[], instants: string[]): Question[] =>
    pairs.flatMap((pair) =>
      instants.map((at): Question => [get(`access/explain?${pair}&at=${at}`), 'granted', 'reason']),
    )
  return [
    ...['owner', 'other-owner'].flatMap((as) =>
      COUNTED.map((resource): Question => [get(`${resource}?per_page=1`, as), 'totalCount']),
    ),
    ...site.fobIds.map((id): Question => [get(`fob/${id}`), 'keycode', 'status', 'hasPin', 'validTo']),
    [{ ...get(`fob/${site.fobIds[0]}/reveal-pin`), method: 'POST' }, 'pin'],
    ...verdicts(atSite, site.instants),
    ...verdicts(regulars, site.instants.slice(0, 2)),
    ...documentIds.map((id): Question => [get(`documentation/${id}/file`, 'staff')]),
  ]
}
