import { expect, it } from 'vitest'
import { clientApi } from '#contracts/clients.ts'
import { customerApi } from '#contracts/customers.ts'
import { favouriteApi } from '#contracts/favourites.ts'
import { featureApi } from '#contracts/features.ts'
import { outboxApi } from '#contracts/messages.ts'
import { relationshipApi } from '#contracts/relationships.ts'
import { roleApi } from '#contracts/roles.ts'
import { userApi } from '#contracts/users.ts'
import { exported } from '#testing/exports.ts'
import { engineerOf } from '#testing/relationships.ts'
import { newStaff, newTenant } from '#testing/tenant.ts'

it('exports the lists that reach beyond one transaction, with the rows that each shows', async () => {
  const owner = await newTenant()
  const installer = await engineerOf(owner)
  await owner.api.call(favouriteApi.create, {
    name: 'People',
    icon: 'people',
    url: '/administration/persons',
  })
  const lists = [
    [owner, userApi.list, 'Name', 'displayName'],
    [owner, roleApi.list, 'Name', 'name'],
    [owner, relationshipApi.list, 'Name', 'otherClientName'],
    [owner, favouriteApi.list, 'Address', 'url'],
    [installer, customerApi.list, 'Site owner', 'clientName'],
    [installer, clientApi.list, 'Name', 'name'],
  ] as const
  for (const [{ api }, list, heading, field] of lists) {
    const { datums } = await api.call(list)
    expect(datums, list.path).not.toEqual([])
    expect((await exported(api, list)).map((row) => row[heading])).toEqual(datums.map((row) => row[field]))
  }
})

it("exports the staff's lists, and of the outbox no body", async () => {
  const { api } = await newStaff()
  expect(await exported(api, featureApi.list, { isBuiltIn: true })).toContainEqual(
    expect.objectContaining({ 'Built in': 'Yes' }),
  )
  const email = `${crypto.randomUUID()}@example.org`
  await api.call(outboxApi.testMail, { email })
  const [row] = await exported(api, outboxApi.list, { query: email })
  expect(row.To).toBe(email)
  expect(Object.keys(row)).toEqual([
    'Queued',
    'Client',
    'Channel',
    'To',
    'Subject',
    'State',
    'Attempts',
    'Last error',
    'Sent',
  ])
})
