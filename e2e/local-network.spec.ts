import { execSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { AgentProcess, addGateway } from '#testing/agents.ts'
import { freshDatabase, scratchFolder } from '#testing/databases.ts'
import { addActiveFob } from '#testing/doors.ts'
import { completeSetup, LintelProcess, serveProcess } from '#testing/lintel-process.ts'
import { addController, addDoor, addSite } from '#testing/records.ts'
import { WHOLE_BROWSER } from './support/browser.ts'
import { expect, signInAt, test } from './support/test.ts'

test.use({ launchOptions: WHOLE_BROWSER })

/** The manual's own commands, with loopback for the server's address. */
function readRecipe() {
  const [, section] = readFileSync('docs/running.md', 'utf8').split(/^### On a local network$/m)
  const blocks = [...section.replaceAll('192.168.1.10', '127.0.0.1').matchAll(/```sh\n(.+?)\n```/gs)]
  const [makeKey, makeCertificate, start] = blocks.map((it) => it[1])
  return { makeKey, makeCertificate, flags: start.replace('npm start -- ', '').split(' ') }
}

async function prepareSite(settings) {
  const plain = await serveProcess(settings)
  const api = await completeSetup(plain)
  const site = await addSite(api)
  const { commDeviceId } = await addGateway(api, site)
  const door = await addDoor(api, site, await addController(api, site, { commDeviceId }))
  const fob = await addActiveFob(api, site)
  await plain.process.stop()
  return { commDeviceId, door, fob }
}

test("the manual's recipe for a local network gives a browser and a pinned agent a working door, through a renewal", async ({
  page,
  context,
  consoleErrors,
}) => {
  const { makeKey, makeCertificate, flags } = readRecipe()
  const cwd = scratchFolder()
  execSync(`${makeKey}\n${makeCertificate}`, { cwd, stdio: 'pipe' })
  const settings = await freshDatabase()
  const { commDeviceId, door, fob } = await prepareSite(settings)
  const serve = (PORT) =>
    serveProcess({ ...settings, PORT }, ...flags.map((it) => (it.startsWith('data/') ? join(cwd, it) : it)))
  let server = await serve('0')
  const folder = scratchFolder()
  let agent
  try {
    await expect(page.goto(server.url)).rejects.toThrow('ERR_CERT_AUTHORITY_INVALID')
    await page.getByRole('button', { name: 'Advanced' }).click()
    await page.getByRole('link', { name: /^Proceed/ }).click()
    await expect(page.getByLabel('Username')).toBeVisible()
    await signInAt(page, `${server.url}/management/comm-device/${commDeviceId}`)
    expect(await context.cookies()).toMatchObject([{ name: '__Host-lintel_session', secure: true }])
    expect((await page.reload()).headers()).not.toHaveProperty('strict-transport-security')

    await page.getByRole('button', { name: 'Replace the code' }).click()
    const command = await page.getByText(/^lintel agent --server/).textContent()
    const fingerprint = await server.process.printed(/^ {2}([0-9a-f]{64})$/m)
    expect(command).toContain(`--server ${server.url} --fingerprint ${fingerprint} --code `)
    const enrolling = new LintelProcess([...command.split(' ').slice(1), '--enrol-only'], {
      LINTEL_AGENT_DATA: folder,
    })
    expect(await enrolling.exited, enrolling.output).toBe(0)

    await page.goto(`${server.url}/management/door/${door.doorId}`)
    agent = new AgentProcess(undefined, folder)
    const read = { doorId: door.doorId, keycode: fob.keycode }
    await expect.poll(() => agent.type(read)).toMatchObject({ granted: true })
    // Nothing but the hub tells the page of it.
    await expect(page.getByRole('main').getByText(fob.keycode).first()).toBeVisible()
    expect(consoleErrors).toEqual([])

    await page.close()
    await server.process.stop()
    execSync(makeCertificate, { cwd, stdio: 'pipe' })
    server = await serve(new URL(server.url).port)
    await agent.printed(/ Connected\n[^]+ Connected\n/)
  } finally {
    await agent?.stop()
    await server.process.stop()
  }
})
