export function isHelp(pathname: string): boolean {
  return `${pathname}/`.startsWith('/help/')
}
