import { areaApi } from '#contracts/areas.ts'
import { blockApi } from '#contracts/blocks.ts'
import { householdApi } from '#contracts/households.ts'
import { upsertApi } from '#contracts/upserts.ts'
import { handlePreview } from '#modules/access/index.ts'
import { readPerson } from '#modules/people/index.ts'
import { readArea } from '#modules/sites/index.ts'
import { handle } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { activateAreaToGroup } from './group-activate.ts'
import { readHousehold } from './members.ts'
import { moveArea } from './move-area.ts'
import { moveHousehold } from './move-household.ts'
import { moveOut } from './move-out.ts'
import { createTokens } from './tokens/create-tokens.ts'
import { exportHomeFobs, listHomeFobs } from './tokens/home-fobs.ts'
import { planTokens } from './tokens/plan-tokens.ts'
import { upsertArea } from './upserts/upsert-area.ts'
import { upsertPerson } from './upserts/upsert-person.ts'

/** What is done to an area together with the people and fobs in it. */
export const householdsManifest: Manifest = {
  name: 'households',
  handlers: [
    handlePreview(blockApi.createTokens, createTokens),
    handlePreview(blockApi.groupActivate, activateAreaToGroup),
    handlePreview(areaApi.move, moveArea),
    handlePreview(householdApi.moveOut, moveOut),
    handlePreview(householdApi.move, moveHousehold),
    handle(blockApi.planTokens, planTokens),
    handle(blockApi.createTokens, createTokens),
    handle(blockApi.homeFobs, listHomeFobs),
    exportHomeFobs,
    handle(blockApi.groupActivate, activateAreaToGroup),
    handle(areaApi.move, async (context, input) => {
      await moveArea(context, input)
      return readArea(context, input)
    }),
    handle(householdApi.get, readHousehold),
    handle(householdApi.moveOut, moveOut),
    handle(householdApi.move, moveHousehold),
    handlePreview(upsertApi.area, upsertArea),
    handlePreview(upsertApi.person, upsertPerson),
    handle(upsertApi.area, async (context, input) => {
      const { areaId, wasCreated } = await upsertArea(context, input)
      return { ...(await readArea(context, { areaId })), wasCreated }
    }),
    handle(upsertApi.person, async (context, input) => {
      const { personId, wasCreated } = await upsertPerson(context, input)
      return { ...(await readPerson(context, { personId })), wasCreated }
    }),
  ],
}
