import { linkOptions } from '@tanstack/react-router'
import { Cart, Copy, Palette, Pencil, Printer } from 'react-bootstrap-icons'
import type { BadgeDesign } from '#contracts/badge-designs.ts'
import type { Layout } from '#domain/badges/layout.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction } from '#kit/actions/usual-actions.ts'
import { useCan } from '#kit/api/session.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { capitalise } from '#kit/page/format.ts'
import type { Destination } from '#kit/page/links.tsx'

export const toDesign = (badgeDesignId: string): Destination =>
  linkOptions({ to: '/administration/badge-design/$badgeDesignId', params: { badgeDesignId } })

export const toDesigner = (badgeDesignId: string): Destination =>
  linkOptions({ to: '/administration/badge-design/$badgeDesignId/designer', params: { badgeDesignId } })

export function designCrumbs(design?: BadgeDesign): Crumb[] {
  const list = { label: 'Badge designs', link: linkOptions({ to: '/administration/badge-designs' }) }
  return design ? [list, { label: design.name, link: toDesign(design.badgeDesignId) }] : [list]
}

export const describeLayout = ({ orientation, back }: Layout): string =>
  `${capitalise(orientation)}, ${back ? 'both sides' : 'one side'}`

export function useDesignActions(): (design: BadgeDesign) => Action[] {
  const can = useCan()
  return ({ badgeDesignId, can: rights }) => {
    const params = { badgeDesignId }
    return [
      {
        label: 'Open the designer',
        icon: Palette,
        prominence: 'primary',
        allowed: rights.edit,
        link: toDesigner(badgeDesignId),
      },
      {
        label: 'Print',
        icon: Printer,
        prominence: 'button',
        allowed: rights.edit && can('PERSON_READ'),
        link: linkOptions({ to: '/administration/badge-design/$badgeDesignId/print', params }),
      },
      {
        label: 'Order',
        icon: Cart,
        prominence: 'button',
        allowed: can('SHOPORDER_ADD', 'PERSON_READ'),
        link: linkOptions({ to: '/administration/badge-design/$badgeDesignId/order', params }),
      },
      {
        label: 'Edit',
        icon: Pencil,
        allowed: rights.edit,
        link: linkOptions({ to: '/administration/badge-design/$badgeDesignId/edit', params }),
      },
      {
        label: 'Duplicate',
        icon: Copy,
        allowed: rights.edit,
        link: linkOptions({
          to: '/administration/badge-design/create',
          search: { likeDesignId: badgeDesignId },
        }),
      },
      deleteAction(
        rights.delete,
        linkOptions({ to: '/administration/badge-design/$badgeDesignId/delete', params }),
      ),
    ]
  }
}
