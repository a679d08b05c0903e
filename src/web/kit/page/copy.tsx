import { Button, type ButtonProps, Code, CopyButton } from '@mantine/core'
import type { ReactNode } from 'react'

interface CopyTextButtonProps extends ButtonProps {
  text: string
  children: string
}

export function CopyTextButton({ text, children, ...props }: CopyTextButtonProps): ReactNode {
  return (
    <CopyButton value={text}>
      {({ copied, copy }) => (
        <Button variant="default" onClick={copy} {...props}>
          {copied ? 'Copied' : children}
        </Button>
      )}
    </CopyButton>
  )
}

/** A secret, a link or a command, shown whole however long it is. */
export function TextToCopy({ children }: { children: string }): ReactNode {
  return (
    <Code block w="100%" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
      {children}
    </Code>
  )
}
