import { Avatar } from '@mantine/core'
import type { ReactNode } from 'react'
import { Building } from 'react-bootstrap-icons'
import { clientLogoApi } from '#contracts/client-logos.ts'
import { urlOf } from '#kit/api/call.ts'

interface ClientLogoProps {
  client: { clientId: string; clientPictureId: string | null }
  size: number
}

/** It stands beside the client's name, so it has no text of its own. */
export function ClientLogo({ client: { clientId, clientPictureId }, size }: ClientLogoProps): ReactNode {
  return (
    <Avatar
      src={clientPictureId && `${urlOf(clientLogoApi.get, { clientId })}?picture=${clientPictureId}`}
      alt=""
      size={size}
      radius="sm"
      styles={{ image: { objectFit: 'contain' } }}
    >
      <Building size={size * 0.55} aria-hidden />
    </Avatar>
  )
}
