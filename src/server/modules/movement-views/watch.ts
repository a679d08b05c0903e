import type { ViewKind } from '#contracts/privacy.ts'
import type { Handler } from '#platform/http/handler.ts'
import { type Filters, noteFileView, noteView, type Viewer } from './note-views.ts'

interface Row {
  personId?: string | null
}

function watch<Output>(
  handler: Handler,
  note: (viewer: Viewer, filters: Filters, output: Output) => Promise<void>,
): Handler {
  return {
    ...handler,
    async run(context, actor, input, device) {
      const output = await handler.run(context, actor, input, device)
      if (actor) await note({ platform: context.platform, actor }, input, output as Output)
      return output
    },
  }
}

/** A list is a view when it is filtered to a person or a fob, or searched until one person is left. */
export function watchList(kind: ViewKind, handler: Handler): Handler {
  return watch<{ datums: Row[] }>(handler, async (viewer, { personId, fobId, query }, { datums }) => {
    if (personId) return noteView(viewer, kind, [personId])
    if (!fobId && !query) return
    const shown = [...new Set(datums.flatMap((row) => row.personId ?? []))]
    if (fobId || shown.length === 1) await noteView(viewer, kind, shown)
  })
}

export function watchFile(handler: Handler): Handler {
  return watch(handler, (viewer, filters) => noteFileView(viewer, 'file', filters))
}

export function watchRecord(kind: ViewKind, handler: Handler): Handler {
  return watch<Row>(handler, (viewer, _filters, { personId }) =>
    noteView(viewer, kind, personId ? [personId] : []),
  )
}
