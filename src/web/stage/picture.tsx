import { createContext, type ReactNode, use, useState } from 'react'

/** Where a picture is to be had. With nothing, the board does without it. */
export type PictureUrl = (this: void, pictureId: string) => string | undefined

export const PictureUrlContext = createContext<PictureUrl>(() => undefined)

interface Picture {
  src: string
  onError(this: void): void
}

/** A picture that fails to load is done without, so that its room goes to the words. */
export function usePicture(pictureId: string | null): Picture | undefined {
  const pictureUrl = use(PictureUrlContext)
  const [broken, setBroken] = useState<string>()
  const src = pictureId ? pictureUrl(pictureId) : undefined
  return src && src !== broken ? { src, onError: () => setBroken(src) } : undefined
}

/** Fetches a picture before its turn. */
export function Preloaded({ pictureId }: { pictureId: string | null }): ReactNode {
  const picture = usePicture(pictureId)
  return picture && <img hidden alt="" src={picture.src} />
}
