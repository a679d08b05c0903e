import { linkOptions } from '@tanstack/react-router'
import { BoxSeam, CheckLg, CreditCard, Download, Pencil, Printer, Truck, XLg } from 'react-bootstrap-icons'
import { orderQueueApi, type ShopOrder, shopOrderApi } from '#contracts/shop-orders.ts'
import { formatMoney } from '#domain/shop/money.ts'
import { isCalledOff } from '#domain/shop/order-machine.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { download } from '#kit/actions/download.ts'
import { call } from '#kit/api/call.ts'
import { openDialog } from '#kit/form/dialog-form.tsx'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { CancelOrder, RejectOrder } from './call-off-forms.tsx'
import { toQueuedOrder } from './public/order-link.tsx'

export const ORDERS_CRUMB: Crumb = { label: 'Orders', link: linkOptions({ to: '/shop/order' }) }
export const QUEUE_CRUMB: Crumb = {
  label: 'Order queue',
  link: linkOptions({ to: '/configuration/shop-order' }),
}

export function queueCrumbs({ shopOrderId, orderNumber }: ShopOrder): Crumb[] {
  return [QUEUE_CRUMB, { label: `Order ${orderNumber}`, link: toQueuedOrder(shopOrderId) }]
}

function receiptAction({ shopOrderId, invoiceNumber, creditNoteNumber, paymentMethod }: ShopOrder): Action {
  const paper = paymentMethod === 'card' ? 'Receipt' : 'Invoice'
  return {
    label: creditNoteNumber === null ? paper : `${paper} and credit note`,
    icon: Download,
    prominence: 'button',
    allowed: invoiceNumber !== null,
    run: () => download(shopOrderApi.receipt, { shopOrderId }),
  }
}

function cancelAction(order: ShopOrder): Action {
  return {
    label: 'Cancel order',
    icon: XLg,
    danger: true,
    allowed: order.can.cancel,
    run: () =>
      openDialog(`Cancel order ${order.orderNumber}`, (close) => <CancelOrder order={order} close={close} />),
  }
}

export function buyerActions(order: ShopOrder): Action[] {
  const { shopOrderId, can } = order
  return [
    {
      label: 'Pay by card',
      icon: CreditCard,
      prominence: 'primary',
      allowed: can.pay,
      link: linkOptions({ to: '/shop/payment/$shopOrderId', params: { shopOrderId } }),
    },
    receiptAction(order),
    { ...cancelAction(order), prominence: 'button' },
  ]
}

const creditsNotice = ({ items, creditsDelivered }: ShopOrder): string =>
  creditsDelivered === 0 && items.some(({ kind }) => kind === 'credits')
    ? ' Its credits are handed over at once.'
    : ''

function approve(order: ShopOrder): void {
  const { shopOrderId, orderNumber, clientName, total } = order
  confirmThen({
    title: `Approve order ${orderNumber}`,
    body: `${clientName} will owe ${formatMoney(total)}, and be invoiced at dispatch.${creditsNotice(order)}`,
    confirmLabel: 'Approve',
    doneLabel: 'Approved',
    run: () => call(orderQueueApi.approve, { shopOrderId }),
  })
}

function start(order: ShopOrder): void {
  const { shopOrderId, orderNumber, clientName } = order
  confirmThen({
    title: `Start processing order ${orderNumber}`,
    body: `${clientName} will no longer be able to cancel it.${creditsNotice(order)}`,
    confirmLabel: 'Start processing',
    doneLabel: 'Started',
    run: () => call(orderQueueApi.startProcessing, { shopOrderId }),
  })
}

export function staffActions(order: ShopOrder): Action[] {
  const { can, orderNumber } = order
  const params = { id: order.shopOrderId }
  const isOn = !isCalledOff(order.status)
  return [
    {
      label: 'Approve',
      icon: CheckLg,
      prominence: 'primary',
      allowed: can.approve,
      run: () => approve(order),
    },
    {
      label: 'Reject',
      icon: XLg,
      prominence: 'button',
      allowed: can.approve,
      run: () =>
        openDialog(`Reject order ${orderNumber}`, (close) => <RejectOrder order={order} close={close} />),
    },
    {
      label: 'Start processing',
      icon: BoxSeam,
      prominence: 'primary',
      allowed: can.startProcessing,
      run: () => start(order),
    },
    {
      label: 'Complete',
      icon: Truck,
      prominence: 'primary',
      allowed: can.complete,
      link: linkOptions({ to: '/configuration/shop-order/$id/complete', params }),
    },
    receiptAction(order),
    {
      label: 'Picking list',
      icon: Printer,
      allowed: isOn,
      link: linkOptions({ to: '/configuration/shop-order/$id/print-processing', params }),
    },
    {
      label: 'Delivery note',
      icon: Printer,
      allowed: isOn,
      link: linkOptions({ to: '/configuration/shop-order/$id/print-delivery', params }),
    },
    {
      label: 'Edit',
      icon: Pencil,
      allowed: can.edit,
      link: linkOptions({ to: '/configuration/shop-order/$id/edit', params }),
    },
    cancelAction(order),
  ]
}
