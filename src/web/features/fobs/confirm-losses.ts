import { previewOf } from '#contracts/access-preview.ts'
import type { Endpoint, InputOf } from '#contracts/core/endpoint.ts'
import { confirmAccessChanges } from '#features/access/public/confirm-access.tsx'
import { call } from '#kit/api/call.ts'

/** The `confirm` of a form about one fob. Giving it more doors is what the user came to do, so that is not asked about. */
export function confirmingLosses<E extends Endpoint>(
  endpoint: E,
  confirmLabel?: string,
): (input: InputOf<E>) => Promise<boolean> {
  return async (input) => {
    const preview = await call(previewOf(endpoint), input)
    return (
      preview.losses.fobCount + preview.changes.fobCount === 0 || confirmAccessChanges(preview, confirmLabel)
    )
  }
}
