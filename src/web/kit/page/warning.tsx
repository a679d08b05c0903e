import { Alert, type AlertProps } from '@mantine/core'
import type { ReactNode } from 'react'
import { ExclamationTriangleFill } from 'react-bootstrap-icons'

/** Something to know before going on. It always has an icon, so it is never told by colour alone. */
export function Warning(props: AlertProps): ReactNode {
  return <Alert color="yellow" icon={<ExclamationTriangleFill aria-hidden />} {...props} />
}
