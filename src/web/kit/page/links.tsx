import { Anchor, type AnchorProps, Button, type ButtonProps, Menu, type MenuItemProps } from '@mantine/core'
import { createLink, type LinkOptions } from '@tanstack/react-router'
import type { ComponentProps } from 'react'

type AnchorAttributes = Omit<ComponentProps<'a'>, 'color' | 'style'>

/** Where to go. Write one with `linkOptions`, which refuses a route that does not exist. */
export type Destination = LinkOptions

// Unlike `component={Link}`, these check their route and its parameters.

export const TextLink = createLink((props: AnchorProps & AnchorAttributes) => <Anchor {...props} />)

export const ButtonLink = createLink((props: ButtonProps & AnchorAttributes) => (
  <Button component="a" {...props} />
))

export const MenuLink = createLink((props: MenuItemProps & AnchorAttributes) => (
  <Menu.Item component="a" {...props} />
))
