import { Download } from 'react-bootstrap-icons'
import type { Endpoint } from '#contracts/core/endpoint.ts'
import { exportOf } from '#contracts/core/exports.ts'
import type { Action } from '#kit/actions/action.ts'
import { download } from '#kit/actions/download.ts'

/** A short table inside a page has no toolbar, and these lists have no page of their own to export from. */
export function exportAction(list: Endpoint, filters: object): Action {
  return {
    label: 'Export',
    icon: Download,
    run: () => download(exportOf(list), { ...filters, format: 'xlsx' }, 'Export failed'),
  }
}
