import { expect, onTestFinished, test } from 'vitest'
import { auditApi } from '#contracts/audit.ts'
import { consentApi, personPictureApi } from '#contracts/person-privacy.ts'
import { clientExportApi, dataSubjectApi } from '#contracts/privacy.ts'
import { DAY_MS } from '#platform/clock.ts'
import { hashToken } from '#platform/secrets.ts'
import { aPlan } from '#testing/cameras.ts'
import { clock } from '#testing/clock.ts'
import { unzipped } from '#testing/privacy.ts'
import { addFob, addPerson, addSite } from '#testing/records.ts'
import { startTestServer } from '#testing/server.ts'
import { newTenant } from '#testing/tenant.ts'
import { purgeClientExports } from './client-exports.ts'
import { makeClientExport } from './make-client-export.ts'

async function exportAs({ api }, { server, clientId }) {
  const { clientExportId } = await api.call(clientExportApi.start, {})
  await makeClientExport.run(server.platform, { clientId, clientExportId })
  const files = unzipped(await api.call(clientExportApi.file, { clientExportId }))
  const rowsOf = (table) =>
    files[`tables/${table}.jsonl`]
      .toString()
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  return { clientExportId, files, rowsOf, text: Object.values(files).join('\n') }
}

test("a client's export has its rows and files, a table that is new, and no secret or other client's row", async () => {
  const server = await startTestServer()
  onTestFinished(() => server.stop())
  const tenant = await newTenant(server)
  const { api, clientId } = tenant
  await addPerson((await newTenant(server)).api, { surname: 'Outsider' })
  const { personId } = await addPerson(api, { surname: 'Insider' })
  await api.call(personPictureApi.set, { personId }, aPlan(40, 50))
  await addFob(api, { personId, pin: '739104' })
  const [sealed, hash] = [server.platform.secrets.seal('a secret'), hashToken('a token')]
  await server.database.query(`
    create table novelty (number int primary key, client_id uuid, colour text, api_secret text, innocent text, nested jsonb, raw bytea);
    alter table novelty enable row level security;
    create policy client on novelty using (client_id = current_client_id());
    grant select on novelty to lintel_client;
    insert into novelty select n, '${clientId}', 'red', 'swordfish', '${sealed}', '{"it": "${hash}"}', 'swordfish' from generate_series(1, 2500) n`)

  const { files, rowsOf, text } = await exportAs(tenant, tenant)
  const [person] = rowsOf('person')
  expect(person).toMatchObject({ person_id: personId, surname: 'Insider' })
  expect(files[`files/person/${person.picture_id}.jpg`]).toEqual(
    await server.platform.files.get(person.picture_id),
  )
  expect(rowsOf('novelty').map(({ number }) => number)).toEqual(
    Array.from({ length: 2500 }, (_, index) => index + 1),
  )
  expect(rowsOf('novelty')[0]).toEqual({
    number: 1,
    client_id: clientId,
    colour: 'red',
    innocent: '[withheld]',
    nested: { it: '[withheld]' },
  })
  const { rows } = await server.database.query(`
    select unnest(array[pin_sealed, pin_digest]) as secret from fob union select password_hash from "user" union select token_hash from session`)
  expect(rows.length).toBeGreaterThan(3)
  for (const secret of ['Outsider', 'swordfish', ...rows.map((row) => row.secret)])
    expect(text).not.toContain(secret)
}, 60_000)

test('an export holds only what its maker may read, is for nobody with fewer rights, is audited and expires', async () => {
  const tenant = await newTenant()
  const { api, server } = tenant
  await addSite(api, 'Mill Estate')
  const { personId } = await addPerson(api, { surname: 'Insider' })
  await api.call(personPictureApi.set, { personId }, aPlan(40, 50))
  const clerk = await tenant.addUser({ permissions: ['PRIVACY_EXPORTALL', 'AREA_READ', 'AUDIT_READ'] })

  const narrow = await exportAs(clerk, tenant)
  expect(narrow.rowsOf('area')).toMatchObject([{ name: 'Mill Estate' }])
  expect(narrow.text).not.toContain('Insider')
  expect(Object.keys(narrow.files).filter((path) => path.startsWith('files/'))).toEqual([])
  expect(JSON.parse(narrow.files['contents.json'].toString()).leftOut).toContain('person')

  const { clientExportId } = await exportAs(tenant, tenant)
  expect(await clerk.api.refusal(clientExportApi.file, { clientExportId })).toMatchObject({ status: 403 })
  expect(await api.refusal(clientExportApi.file, { clientExportId, part: 2 })).toMatchObject({ status: 404 })
  const { datums } = await api.call(auditApi.list, { recordId: clientExportId })
  expect(datums.map(({ action }) => action).toSorted()).toEqual(['create', 'export'])

  const { rows } = await server.database.query(
    `select parts from client_export where client_export_id = $1`,
    [clientExportId],
  )
  clock.advance(7 * DAY_MS + 1000)
  const later = await tenant.addUser()
  expect(await later.api.refusal(clientExportApi.file, { clientExportId })).toMatchObject({ status: 404 })
  await purgeClientExports.run(server.platform, {})
  await server.jobs.runQueued()
  await expect(server.platform.files.get(rows[0].parts[0].fileId)).rejects.toThrow('ENOENT')
})

test("a person's own words stay text on the page of their export", async () => {
  const { api } = await newTenant()
  const { personId } = await addPerson(api, { surname: '<script>alert(1)</script>' })
  const page = unzipped(await api.call(dataSubjectApi.file, { personId }))['read-me.html'].toString()
  expect(page).toContain('&lt;script&gt;alert(1)')
  expect(page).not.toContain('<script')
})

test("a person's page has British dates, and none of the program's own names", async () => {
  const { api } = await newTenant()
  const { personId } = await addPerson(api, { validTo: '2099-06-30' })
  await api.call(consentApi.record, { personId, purpose: 'other', details: 'A newsletter' })
  const page = unzipped(await api.call(dataSubjectApi.file, { personId }))['read-me.html'].toString()
  expect(page).toContain('<th>Valid to</th><td>30/06/2099</td>')
  expect(page).toContain('First name: Ada')
  expect(page).not.toMatch(/\d{4}-\d\d-\d\d|record-consent|agreementDate/)
})
