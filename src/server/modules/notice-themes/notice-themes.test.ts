import { expect, it } from 'vitest'
import { auditApi } from '#contracts/audit.ts'
import { clientApi } from '#contracts/clients.ts'
import { noticeBoardApi } from '#contracts/notice-boards.ts'
import { noticeLayoutApi, noticeThemeApi } from '#contracts/notice-themes.ts'
import { engineerApi } from '#contracts/relationships.ts'
import { HARBOUR } from '#domain/notice-boards/default-themes.ts'
import { problemWith } from '#testing/api.ts'
import { addBoard } from '#testing/notice-boards.ts'
import { addSite } from '#testing/records.ts'
import { newInstaller, newTenant } from '#testing/tenant.ts'

const MESSAGES = { kind: 'messages', x: 0, y: 0, width: 100, height: 80 }
const CLOCK = { kind: 'clock', x: 0, y: 80, width: 100, height: 20 }
const BRICK = {
  name: 'Brick',
  look: { ...HARBOUR.look, backgroundColour: '#7a2e1d' },
  newLayouts: { landscape: [MESSAGES, CLOCK], portrait: [MESSAGES] },
}

it('starts a client with four themes, and a board with the first', async () => {
  const { api } = await newTenant()
  const board = await addBoard(api, await addSite(api))
  const { datums } = await api.call(noticeThemeApi.list, { sort: 'name' })
  expect(datums.map(({ name, boardCount, portrait }) => [name, boardCount, portrait.name])).toEqual([
    ['Beacon', 0, 'Beacon portrait'],
    ['Garden', 0, 'Garden portrait'],
    ['Harbour', 1, 'Harbour portrait'],
    ['Manor', 0, 'Manor portrait'],
  ])
  expect(board.themeName).toBe('Harbour')
  expect((await api.call(noticeLayoutApi.list, { orientation: 'landscape' })).totalCount).toBe(4)
})

it('changes a board with its theme and its layout, and keeps both while they are in use', async () => {
  const { api } = await newTenant()
  const { themeId, landscapeLayoutId: layoutId, version } = await api.call(noticeThemeApi.create, BRICK)
  const { digitalNoticeBoardId } = await addBoard(api, await addSite(api), { themeId })

  await api.call(noticeThemeApi.update, {
    themeId,
    version,
    look: { ...BRICK.look, accentColour: '#FFCC00' },
  })
  await api.call(noticeLayoutApi.update, { layoutId, regions: [{ ...MESSAGES, height: 100 }] })
  expect(await api.call(noticeBoardApi.programme, { digitalNoticeBoardId })).toMatchObject({
    look: { backgroundColour: '#7a2e1d', accentColour: '#ffcc00' },
    regions: [{ kind: 'messages', height: 100 }],
  })
  expect((await api.refusal(noticeThemeApi.update, { themeId, version, name: 'Stale' })).status).toBe(409)
  expect((await api.call(noticeThemeApi.list, { layoutId })).datums).toMatchObject([{ name: 'Brick' }])
  expect((await api.call(noticeLayoutApi.get, { layoutId })).themeCount).toBe(1)

  expect([
    await api.refusal(noticeThemeApi.remove, { themeId }),
    await api.refusal(noticeLayoutApi.remove, { layoutId }),
  ]).toEqual([
    {
      status: 409,
      error: expect.stringMatching(/^Brick cannot be deleted, as it is used by 1 notice board \(.+\)$/),
    },
    { status: 409, error: 'Brick landscape cannot be deleted, as it is used by 1 notice theme (Brick)' },
  ])
  await api.call(noticeBoardApi.remove, { digitalNoticeBoardId })
  await api.call(noticeThemeApi.remove, { themeId })
  await api.call(noticeLayoutApi.remove, { layoutId })
})

it('records in the history only the colours and regions that changed', async () => {
  const { api } = await newTenant()
  const { themeId, landscapeLayoutId: layoutId } = await api.call(noticeThemeApi.create, BRICK)
  await api.call(noticeThemeApi.update, { themeId, look: { ...BRICK.look, panelColour: '#eeeeee' } })
  await api.call(noticeLayoutApi.update, { layoutId, regions: [MESSAGES] })
  const editOf = async (recordId) =>
    (await api.call(auditApi.list, { recordId })).datums.find(({ action }) => action === 'update').changes
  expect(await editOf(themeId)).toEqual([
    { field: 'Message background', before: '#ffffff', after: '#eeeeee' },
  ])
  expect(await editOf(layoutId)).toEqual([
    {
      field: 'Clock region',
      before: '100% wide and 20% high, 0% from the left and 80% from the top',
      after: null,
    },
  ])
})

it('refuses a layout that cannot be drawn, however it arrives', async () => {
  const { api } = await newTenant()
  const layout = { name: 'Plain', orientation: 'landscape' }
  const { layoutId } = await api.call(noticeLayoutApi.create, { ...layout, regions: [MESSAGES, CLOCK] })
  for (const [regions, message] of [
    [[MESSAGES, { ...CLOCK, y: 79 }], 'The clock region overlaps the messages region'],
    [[MESSAGES, { ...CLOCK, y: 81 }], 'The clock region goes off the screen'],
    [[{ ...MESSAGES, x: -1 }], 'The messages region goes off the screen'],
    [[{ ...MESSAGES, width: 29 }], 'The messages region must be at least 30% of the screen each way'],
    [[MESSAGES, CLOCK, CLOCK], 'The clock region is there twice'],
    [[CLOCK], 'A layout needs a messages region'],
    [Array(5000).fill(CLOCK), 'Regions must have at most 7'],
  ]) {
    expect(await api.refusal(noticeLayoutApi.create, { ...layout, regions })).toEqual(
      problemWith('regions', message),
    )
    expect(await api.refusal(noticeLayoutApi.update, { layoutId, regions })).toEqual(
      problemWith('regions', message),
    )
  }
  expect(
    await api.refusal(noticeThemeApi.create, {
      ...BRICK,
      newLayouts: { landscape: [MESSAGES], portrait: [CLOCK] },
    }),
  ).toEqual(problemWith('newLayouts.portrait', 'A layout needs a messages region'))
})

it('refuses a bad colour, a layout of the wrong shape and a name that is taken, and keeps none of it', async () => {
  const { api } = await newTenant()
  const { themeId, landscapeLayoutId } = await api.call(noticeThemeApi.create, BRICK)
  const refusalOf = (changes) => api.refusal(noticeThemeApi.create, { ...BRICK, name: 'Slate', ...changes })
  const wrongShape = problemWith('portraitLayoutId', 'Brick landscape is not a portrait layout')
  const oneNew = { newLayouts: { landscape: [MESSAGES] } }

  expect(await refusalOf({ look: { ...BRICK.look, textColour: 'url(x)' } })).toEqual(
    problemWith('look.textColour', 'Write the colour as # and six digits or letters, such as #004a64'),
  )
  expect(await refusalOf({ name: 'BRICK' })).toEqual(
    problemWith('name', 'Name is already used by another theme'),
  )
  expect(await refusalOf(oneNew)).toEqual(problemWith('portraitLayoutId', 'Choose a portrait layout'))
  expect(await refusalOf({ ...oneNew, portraitLayoutId: landscapeLayoutId })).toEqual(wrongShape)
  expect(await api.refusal(noticeThemeApi.update, { themeId, portraitLayoutId: landscapeLayoutId })).toEqual(
    wrongShape,
  )
  expect((await api.call(noticeLayoutApi.list, { query: 'Slate' })).totalCount).toBe(0)
})

it('is read, and never changed, by someone who is limited to some sites', async () => {
  const { api, addUser } = await newTenant()
  const { themeId, portraitLayoutId: layoutId } = await api.call(noticeThemeApi.create, BRICK)
  const warden = (await addUser({ siteIds: [(await addSite(api)).areaId] })).api
  expect((await warden.call(noticeThemeApi.get, { themeId })).can).toEqual({ edit: false, delete: false })
  for (const [endpoint, input] of [
    [noticeThemeApi.create, { ...BRICK, name: 'Slate' }],
    [noticeThemeApi.update, { themeId, name: 'Slate' }],
    [noticeLayoutApi.create, { name: 'Plain', orientation: 'portrait', regions: [MESSAGES] }],
    [noticeLayoutApi.update, { layoutId, name: 'Plain' }],
  ])
    expect((await warden.refusal(endpoint, input)).status).toBe(403)
})

it("offers an installer's themes to copy, with their layouts, only while it shares its resources", async () => {
  const [owner, installer] = [await newTenant(), await newInstaller()]
  const share = (sharedResources) =>
    installer.api.call(clientApi.update, { clientId: installer.clientId, sharedResources })
  await installer.api.call(noticeThemeApi.create, BRICK)
  await share(true)
  expect(await owner.api.call(noticeThemeApi.shared)).toEqual([])

  const siteIds = [(await addSite(owner.api)).areaId]
  await owner.api.call(engineerApi.grant, { installerId: installer.clientId, siteIds })
  const shared = await owner.api.call(noticeThemeApi.shared)
  const { name, look, landscape, portrait } = shared.find((it) => it.name === 'Brick')
  expect(
    await owner.api.call(noticeThemeApi.create, { name, look, newLayouts: { landscape, portrait } }),
  ).toMatchObject({
    look: BRICK.look,
    landscape: { regions: [MESSAGES, CLOCK] },
  })
  await share(false)
  expect(await owner.api.call(noticeThemeApi.shared)).toEqual([])
})
