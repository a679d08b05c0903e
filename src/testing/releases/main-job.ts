import { deepStrictEqual, match, ok, strictEqual } from 'node:assert'
import { createCanvas } from '@napi-rs/canvas'
import { areaApi } from '#contracts/areas.ts'
import { documentApi } from '#contracts/documentation.ts'
import { eventReportApi } from '#contracts/fob-reports.ts'
import { fobApi } from '#contracts/fobs.ts'
import { AgentProcess, addGatewayEntrance } from '../agents.ts'
import { type Api, formWith } from '../api.ts'
import { addActiveFob, eventsAt, reasonAt, untilInStep } from '../doors.ts'
import { completeSetup, serveProcess } from '../lintel-process.ts'
import { addSite } from '../records.ts'

/** With real processes, whose data goes in the current folder. It throws if anything is amiss. */
export async function doMainJob(): Promise<void> {
  const server = await serveProcess({ LINTEL_DATA: 'data' })
  try {
    const api = await completeSetup(server)
    await openAndRefuse(api)
    await loadWebApp(server.url)
    await handleFiles(api)
  } finally {
    await server.process.stop()
  }
  strictEqual(await server.process.exited, 0, server.process.output)
}

async function openAndRefuse(api: Api): Promise<void> {
  const { site, controller, door, code } = await addGatewayEntrance(api)
  const { fobId, keycode } = await addActiveFob(api, site)
  const agent = new AgentProcess(api.url, 'data-agent', code, '--discovery-address', 'off')
  try {
    await untilInStep(api, controller)
    deepStrictEqual(await agent.type({ doorId: door.doorId, keycode }), { granted: true, reason: 'granted' })
    await api.call(fobApi.update, { fobId, status: 'stolen' })
    await untilInStep(api, controller)
    strictEqual(await reasonAt(api, door, { keycode }), 'stolen')
    const reads = (await eventsAt(api, door)).filter((event) => event.keycode === keycode)
    deepStrictEqual(
      reads.map((event) => event.granted),
      [false, true],
    )
  } finally {
    await agent.stop()
  }
}

async function loadWebApp(url: string): Promise<void> {
  const page = await (await fetch(`${url}/login`, { headers: { accept: 'text/html' } })).text()
  const script = /<script type="module"[^>]* src="([^"]+)"/.exec(page)?.[1]
  ok(script, `The page names no script: ${page}`)
  const reply = await fetch(url + script)
  match(reply.headers.get('content-type') ?? '', /javascript/)
  ok((await reply.text()).length > 1000, 'The script is all but empty')
}

/** Each of these loads a font, a library's data or a script of ours from disk as it runs. */
async function handleFiles(api: Api): Promise<void> {
  const { areaId } = await addSite(api, 'Elm Court')
  await api.call(
    areaApi.setPicture,
    { areaId },
    formWith('site.png', await createCanvas(40, 30).encode('png')),
  )
  strictEqual((await api.call(areaApi.picture, { areaId })).contentType, 'image/webp')

  const pdf = Buffer.from((await api.call(eventReportApi.file, { format: 'pdf' })).body as Uint8Array)
  ok(pdf.includes('DejaVuSans'), 'The PDF lacks its font')
  await api.call(documentApi.upload, { title: 'Reads' }, formWith('reads.pdf', pdf))
  const { datums } = await api.call(documentApi.list, { query: 'Front door' })
  match(datums[0]?.excerpt ?? '', /Front door/)
}
