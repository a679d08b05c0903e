import type { ClientWork } from '#platform/database/work.ts'
import { EstateBuilder } from './estate-builder.ts'

interface SmallOffice {
  prefix: string
  name: string
  address: string
  location: [number, number]
  company: string
}

/** One site with one door and a few staff, for the clients that are not the demo's main story. */
export async function buildSmallOffice(
  work: ClientWork,
  { prefix, name, address, location, company }: SmallOffice,
): Promise<void> {
  const build = new EstateBuilder(work, prefix)
  const site = await build.site(name, address, location)
  const addDoor = await build.controller(site, `${name} controller`)
  await addDoor(site, 'Front door', { readsOut: true })
  for (let n = 0; n < 5; n++) await build.resident(site, { company })
}
