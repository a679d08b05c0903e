import { type OrderStatus, type PaymentMethod, ORDER_STATUS as STATUS } from './order-status.ts'

interface Move {
  from: readonly OrderStatus[]
  to: OrderStatus
}

const AWAITING_CARD = [STATUS.created, STATUS.requiresPaymentMethod, STATUS.requiresAction] as const

/** Every way in which an order's status changes. Nothing leaves payment cancelled, completed or cancelled. */
export const ORDER_MOVES = {
  /** The card processor is ready for a card, or has declined the last one. */
  cardWanted: { from: [STATUS.created, STATUS.requiresAction], to: STATUS.requiresPaymentMethod },
  bankAsks: { from: [STATUS.created, STATUS.requiresPaymentMethod], to: STATUS.requiresAction },
  cardPaid: { from: AWAITING_CARD, to: STATUS.paymentSucceeded },
  cardCancelled: { from: AWAITING_CARD, to: STATUS.paymentCancelled },
  askApproval: { from: [STATUS.created], to: STATUS.requiresApproval },
  approve: { from: [STATUS.requiresApproval], to: STATUS.confirming },
  reject: { from: [STATUS.requiresApproval], to: STATUS.cancelled },
  /** It is paid for, or needs neither payment nor approval. */
  accept: { from: [STATUS.created, STATUS.paymentSucceeded], to: STATUS.confirming },
  deliverCredits: { from: [STATUS.confirming], to: STATUS.digitallyDelivered },
  startProcessing: { from: [STATUS.confirming, STATUS.digitallyDelivered], to: STATUS.processing },
  complete: { from: [STATUS.processing], to: STATUS.completed },
  cancel: {
    from: [
      ...AWAITING_CARD,
      STATUS.requiresApproval,
      STATUS.paymentSucceeded,
      STATUS.confirming,
      STATUS.digitallyDelivered,
      STATUS.processing,
    ],
    to: STATUS.cancelled,
  },
} as const satisfies Record<string, Move>
export type Happening = keyof typeof ORDER_MOVES

/** Undefined where the table has no such move. */
export function statusAfter(status: OrderStatus, happening: Happening): OrderStatus | undefined {
  const { from, to }: Move = ORDER_MOVES[happening]
  return from.includes(status) ? to : undefined
}

export function canHappen(status: OrderStatus, happening: Happening): boolean {
  return statusAfter(status, happening) !== undefined
}

export function isAwaitingCard(status: OrderStatus): boolean {
  return canHappen(status, 'cardPaid')
}

/** It came to nothing, so any money taken for it is owed back. */
export function isCalledOff(status: OrderStatus): boolean {
  return status === STATUS.cancelled || status === STATUS.paymentCancelled
}

/** Once staff have started on an order, only they can cancel it. */
export function buyerMayCancel(status: OrderStatus): boolean {
  return canHappen(status, 'cancel') && status !== STATUS.processing
}

/** What the staff's queue shows until it is asked for something else. */
export const QUEUE_STATUSES = [STATUS.confirming, STATUS.digitallyDelivered, STATUS.processing] as const

interface Terms {
  paymentMethod: PaymentMethod
  monthlyBilling: boolean
  isOnTrial: boolean
}

/** What happens to an order as soon as it is made. One by card waits for the card processor. */
export function firstHappening({
  paymentMethod,
  monthlyBilling,
  isOnTrial,
}: Terms): 'accept' | 'askApproval' | undefined {
  if (paymentMethod === 'card') return undefined
  if (paymentMethod === 'free' || monthlyBilling) return 'accept'
  // Anyone can register as an installer, so one on trial has no credit yet.
  return paymentMethod === 'invoice' && !isOnTrial ? 'accept' : 'askApproval'
}
