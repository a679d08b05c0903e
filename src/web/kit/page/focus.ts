/** A ref for the field that a new step begins with, as the button that had the focus has gone. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus()
}
