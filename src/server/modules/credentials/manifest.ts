import { eq } from 'drizzle-orm'
import { expiryApi } from '#contracts/expiry.ts'
import { fobApi as api } from '#contracts/fobs.ts'
import { handlePreview } from '#modules/access/index.ts'
import { endAllActivations } from '#modules/activations/index.ts'
import { giveCreditsBack } from '#modules/credits/index.ts'
import { sameText } from '#platform/database/columns.ts'
import { lockedOut, requirePermission } from '#platform/http/actor.ts'
import { handle } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { verdictOn } from '#platform/records/references.ts'
import { fob } from '#schema/credentials.ts'
import { createCloudFobs } from './create-cloud.ts'
import { createFob } from './create-fob.ts'
import { exportExpiring, forecastExpiry, listExpiring } from './expiring.ts'
import { exportFobs } from './export-fobs.ts'
import { DUPLICATE, fobs } from './fob-store.ts'
import { readOverview } from './overview.ts'
import { personalData } from './personal-data.ts'
import { revealPin } from './pins.ts'
import { findFob, listFobs, readFob } from './read-fobs.ts'
import { generateReference, peekCloudReference } from './references.ts'
import { replaceFob } from './replace-fob.ts'
import { fobSource } from './search-source.ts'
import { transfer } from './transfer.ts'
import { onlyBlocks, updateFob } from './update-fob.ts'

export const credentialsManifest: Manifest = {
  name: 'credentials',
  personalData,
  transfer,
  handlers: [
    handle(api.list, listFobs),
    exportFobs,
    handle(api.get, readFob),
    handle(api.find, findFob),
    handle(api.create, async (context, input) => {
      if (input.areaId) requirePermission(context.actor, 'FOB_EDIT')
      return readFob(context, await createFob(context, { customValues: {}, ...input }))
    }),
    handle(api.update, async (context, input) => {
      const { lockOut } = context.actor
      if (lockOut && !onlyBlocks(input)) throw lockedOut(lockOut)
      return readFob(context, await updateFob(context, input))
    }),
    handlePreview(api.update, updateFob),
    handle(api.usage, (context, { fobId }) => fobs.usage(context, fobId)),
    handle(api.remove, async (context, { fobId }) => {
      const row = await fobs.lock(context, fobId)
      await endAllActivations(context, { fobId })
      await giveCreditsBack(context, [fobId])
      await fobs.remove(context, row)
    }),
    handle(api.replace, async (context, input) => readFob(context, await replaceFob(context, input))),
    handlePreview(api.replace, replaceFob),
    handle(api.generateReference, async (context, key) =>
      readFob(context, await generateReference(context, key)),
    ),
    handle(api.createCloud, createCloudFobs),
    handle(api.nextCloudReference, async (context) => ({
      reference: await peekCloudReference(context),
    })),
    handle(api.overview, readOverview),
    handle(expiryApi.list, listExpiring),
    handle(expiryApi.forecast, forecastExpiry),
    exportExpiring,
    handle(api.revealPin, revealPin),
    handle(api.validateKeycode, (context, { keycode, fobId }) =>
      verdictOn(context, fob, [eq(fob.keycode, keycode), fobs.otherThan(fobId)], DUPLICATE.keycode),
    ),
    handle(api.validateReference, (context, { reference, fobId }) =>
      verdictOn(
        context,
        fob,
        [sameText(fob.reference, reference), fobs.otherThan(fobId)],
        DUPLICATE.reference,
      ),
    ),
    handle(api.validateNumberPlate, (context, { numberPlate, fobId }) =>
      verdictOn(
        context,
        fob,
        [eq(fob.numberPlate, numberPlate), fobs.otherThan(fobId)],
        DUPLICATE.numberPlate,
      ),
    ),
  ],
  searchSources: [fobSource],
}
