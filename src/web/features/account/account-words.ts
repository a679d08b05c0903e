import { linkOptions } from '@tanstack/react-router'
import type { TwoFactorType } from '#domain/accounts/sign-in.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'

export const ACCOUNT_CRUMBS: Crumb[] = [{ label: 'My account', link: linkOptions({ to: '/account' }) }]

export const FACTOR_LABELS: Record<TwoFactorType, string> = {
  none: 'Off',
  app: 'Authenticator app',
  sms: 'One-time PIN by SMS',
  email: 'One-time PIN by e-mail',
  pin: 'A PIN that I choose',
}
