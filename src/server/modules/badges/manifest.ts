import { badgeDesignApi as design } from '#contracts/badge-designs.ts'
import { badgePrintApi as print } from '#contracts/badge-prints.ts'
import { notFound } from '#platform/errors.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import { loadEncoder } from '#platform/pdf/draw-barcode.ts'
import type { Manifest } from '#platform/platform.ts'
import { mapPage } from '#platform/records/list.ts'
import { findRow } from '#platform/records/references.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { badgeDesign } from '#schema/badges.ts'
import { addDesign, deleteDesign, listDesigns, readDesign, updateDesign, usageOfDesign } from './designs.ts'
import { choosePeople, readHolders, readSetting } from './holders.ts'
import { makePdf } from './make-pdf.ts'
import { orderedBadgesHandlers } from './ordered-badges.ts'
import { personalData } from './personal-data.ts'
import { downloadPrint, listPrints, ofDesign, startPrint } from './prints.ts'
import { purgePrints } from './purge.ts'
import { findWarnings } from './review.ts'
import { listSharedDesigns } from './shared-designs.ts'

export const badgesManifest: Manifest = {
  name: 'badges',
  personalData,
  transfer: staying('badge_design', 'badge_print'),
  handlers: [
    handle(design.list, listDesigns),
    handle(design.get, readDesign),
    handle(design.create, async (context, input) => readDesign(context, await addDesign(context, input))),
    handle(design.update, updateDesign),
    handle(design.usage, usageOfDesign),
    handle(design.remove, deleteDesign),
    handleWaiting(design.shared, listSharedDesigns),
    handle(design.choices, async (context, query) =>
      mapPage(await listDesigns(context, query), ({ badgeDesignId, name, description, layout }) => ({
        badgeDesignId,
        name,
        description,
        layout,
      })),
    ),
    handle(design.setting, readSetting),
    handle(design.holder, async (context, { personId }) => {
      const [holder] = await readHolders(context, [personId])
      if (!holder) throw notFound('person')
      return holder
    }),
    handleWaiting(design.encode, async (_context, { symbology, text }) => ({
      modules: (await loadEncoder())(symbology, text) ?? null,
    })),

    handleWaiting(print.review, async (context, { badgeDesignId, who }) => {
      const { layout, personIds } = await context.transaction(async (work) => ({
        layout: (await findRow(work, badgeDesign, badgeDesignId)).layout,
        personIds: await choosePeople(work, who),
      }))
      return { personIds, warnings: await findWarnings(context, layout, personIds) }
    }),
    handle(print.start, async (context, { who, ...wanted }) => {
      await findRow(context, badgeDesign, wanted.badgeDesignId)
      return startPrint(context, { ...wanted, personIds: await choosePeople(context, who) })
    }),
    handle(print.list, async (context, { badgeDesignId }) => {
      await findRow(context, badgeDesign, badgeDesignId)
      return listPrints(context, ofDesign(badgeDesignId))
    }),
    handleWaiting(print.pdf, (context, { badgePrintId }) => downloadPrint(context, badgePrintId)),
    ...orderedBadgesHandlers,
  ],
  jobs: [makePdf, purgePrints],
}
