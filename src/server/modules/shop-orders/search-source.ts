import { sql } from 'drizzle-orm'
import { ORDER_STATUS_LABELS } from '#domain/shop/order-status.ts'
import { describedBy, pathTo, type SearchSource } from '#platform/records/search-source.ts'
import { shopOrder } from '#schema/shop-orders.ts'

const TITLE = sql`'Order ' || ${shopOrder.orderNumber}`
const STATUS = sql`${JSON.stringify(ORDER_STATUS_LABELS)}::jsonb ->> ${shopOrder.status}::text`

export const orderSource: SearchSource = {
  type: 'Order',
  table: shopOrder,
  name: TITLE,
  details: sql`concat_ws(' ', ${TITLE}, ${shopOrder.poNumber})`,
  show: () => ({
    url: pathTo('/shop/order', shopOrder.shopOrderId),
    description: describedBy(STATUS, shopOrder.poNumber),
  }),
}
