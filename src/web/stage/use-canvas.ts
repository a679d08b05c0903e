import { type RefObject, useLayoutEffect, useState } from 'react'

const SHORT_SIDE = 1080

export interface Extent {
  width: number
  height: number
}

interface Canvas extends Extent {
  scale: number
}

/**
 * A board is always drawn with 1,080 pixels on its short side, and then scaled to its box. So a preview
 * breaks its lines and pages where the screen will.
 */
export function useCanvas(boxRef: RefObject<HTMLElement | null>): Canvas | undefined {
  const [canvas, setCanvas] = useState<Canvas>()
  useLayoutEffect(() => {
    const box = boxRef.current
    if (!box) return
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {}
      const scale = Math.min(width, height) / SHORT_SIDE
      if (scale > 0)
        setCanvas({ width: Math.round(width / scale), height: Math.round(height / scale), scale })
    })
    observer.observe(box)
    return () => observer.disconnect()
  }, [boxRef])
  return canvas
}
