import { alertPersonApi } from '#contracts/alert-people.ts'
import { alertTriggerApi } from '#contracts/alert-triggers.ts'
import { userInvitationApi } from '#contracts/user-invitations.ts'
import { userApi } from '#contracts/users.ts'
import { AgentProcess, addGatewayEntrance } from '#testing/agents.ts'
import { Api } from '#testing/api.ts'
import { addCamera, addSitePlan } from '#testing/cameras.ts'
import { scratchFolder } from '#testing/databases.ts'
import { isInStep } from '#testing/doors.ts'
import { FakeCamera, LACKS_FFMPEG } from '#testing/fake-camera.ts'
import { completeSetup } from '#testing/lintel-process.ts'
import { linkIn, startMailServer } from '#testing/smtp.ts'
import { startFakeTwilio } from '#testing/twilio.ts'
import { roleNamed } from '#testing/users.ts'
import { accessibilityFaults, expect, signInAt, test } from './support/test.ts'

test.skip(LACKS_FFMPEG, 'It needs ffmpeg')

const NADIA = { username: 'nadia', password: 'three ravens cross the weir' }
const ON_CALL = '+447700900123'
const NOTE = 'The warden has made the door safe.'

/** A site with its own agent, a camera on the door, a plan, someone on call, and a second operator. */
async function setScene(lintel, smtp, camera) {
  const api = await completeSetup(lintel)
  const { site, door, controller, commDeviceId, code } = await addGatewayEntrance(api)
  await addCamera(api, site, { ...camera.fields, commDeviceId, doorIds: [door.doorId] })
  const plan = await addSitePlan(api, site, [{ kind: 'door', id: door.doorId, x: 0.5, y: 0.5 }])
  const { alertPersonId } = await api.call(alertPersonApi.create, { name: 'Night warden', mobile: ON_CALL })
  const [{ alertTriggerId }] = (await api.call(alertTriggerApi.list, { query: 'Break-in' })).datums
  await api.call(alertTriggerApi.update, { alertTriggerId, alertPersonIds: [alertPersonId] })

  const email = 'nadia@example.org'
  const roleIds = [(await roleNamed(api, 'Office staff')).roleId]
  await api.call(userApi.create, { firstName: 'Nadia', surname: 'Rahman', email, roleIds })
  const reference = linkIn(await smtp.nextTo(email, /invited/)).split('/register/')[1]
  await new Api(lintel.url).call(userInvitationApi.accept, { reference, ...NADIA })
  return { api, door, controller, plan, code }
}

test('a forced door reaches two operators and the person on call, and one operator clears it for both', async ({
  page,
  browser,
  serve,
}) => {
  const [smtp, twilio, camera] = await Promise.all([startMailServer(), startFakeTwilio(), FakeCamera.start()])
  const lintel = await serve({ ...smtp.settings, ...twilio.settings })
  const desk = await browser.newPage()
  let agent
  try {
    const { api, door, controller, plan, code } = await setScene(lintel, smtp, camera)
    agent = new AgentProcess(lintel.url, scratchFolder(), code)
    await expect.poll(() => isInStep(api, controller)).toBe(true)
    await page.emulateMedia({ reducedMotion: 'no-preference' })
    await signInAt(page, `${lintel.url}/administration/site-plan/${plan.sitePlanId}`)
    await signInAt(desk, `${lintel.url}/dashboard`, NADIA)
    const marker = page
      .getByRole('region', { name: 'Plan', exact: true })
      .getByRole('button', { name: /^Front door:/ })
    const isFlashing = () => marker.evaluate((it) => it.getAnimations({ subtree: true }).length > 0)
    const bannerOf = (it) => it.getByRole('alert').filter({ hasText: '1 alarm to acknowledge' })
    await expect(marker).toHaveAccessibleName('Front door: Locked')
    await expect(desk.getByRole('link', { name: 'Alarms to acknowledge 0' })).toBeVisible()
    expect(await isFlashing()).toBe(false)

    await agent.type({ doorId: door.doorId, happening: 'force' })
    for (const it of [page, desk]) await expect(bannerOf(it)).toContainText('Door forced at Front door')
    await expect(marker).toHaveAccessibleName('Front door: Forced open, 1 alarm to acknowledge')
    expect(await isFlashing()).toBe(true)
    await expect(bannerOf(page).getByRole('img', { name: 'Still from Porch camera' })).toBeVisible()
    await expect
      .poll(() => twilio.to(ON_CALL))
      .toMatchObject([{ Body: expect.stringContaining('Door forced: Front door') }])
    await expect(desk.getByRole('link', { name: 'Alarms 1 unacknowledged' })).toBeVisible()
    await expect(desk.getByRole('link', { name: 'Alarms to acknowledge 1' })).toBeVisible()
    // Office staff may answer an alarm, and may not watch cameras.
    await expect(bannerOf(desk).getByRole('img')).toHaveCount(0)
    expect(await accessibilityFaults(desk)).toEqual([])

    await desk.getByRole('contentinfo').scrollIntoViewIfNeeded()
    await desk.getByRole('button', { name: '1 alarm to acknowledge', exact: true }).click()
    await expect(bannerOf(desk)).toBeInViewport()
    await bannerOf(desk).getByRole('button', { name: 'Acknowledge' }).click()
    await desk.getByRole('textbox', { name: 'Note' }).fill(NOTE)
    await desk.getByRole('dialog').getByRole('button', { name: 'Acknowledge' }).click()
    for (const it of [page, desk]) await expect(bannerOf(it)).toBeHidden()
    await expect(marker).toHaveAccessibleName('Front door: Forced open')
    await expect.poll(isFlashing).toBe(false)

    await page.goto(`${lintel.url}/notifications/alarms`)
    await expect(page.getByRole('row', { name: /Door forced/ })).toContainText(
      new RegExp(`Nadia Rahman.*${NOTE}`),
    )
    expect(twilio.to(ON_CALL)).toHaveLength(1)
  } finally {
    await Promise.all([page.close(), desk.close(), agent?.stop()])
    await lintel.stop()
    await Promise.all([smtp.stop(), twilio.stop(), camera.stop()])
  }
})
