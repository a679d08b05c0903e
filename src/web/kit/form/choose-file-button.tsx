import { Button, type ButtonProps, FileButton } from '@mantine/core'
import { type ReactNode, useRef } from 'react'

interface ChooseFileButtonProps extends ButtonProps {
  accept: string
  onFile(this: void, file: File): void
}

export function ChooseFileButton({ accept, onFile, ...look }: ChooseFileButtonProps): ReactNode {
  const forgetChoice = useRef<() => void>(null)
  function choose(file: File | null): void {
    if (file) onFile(file)
    // So that the same file can be chosen again once it has been corrected.
    forgetChoice.current?.()
  }
  return (
    <FileButton accept={accept} resetRef={forgetChoice} onChange={choose}>
      {(props) => <Button variant="default" {...look} {...props} />}
    </FileButton>
  )
}
