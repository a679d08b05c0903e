import type { ComponentProps, ReactNode } from 'react'
import { createContext, use } from 'react'
import { ExclamationTriangleFill, Link45deg } from 'react-bootstrap-icons'
import Markdown, { type Components, type ExtraProps } from 'react-markdown'
import remarkGfm from 'remark-gfm'
import { toAddress } from '#kit/page/addresses.ts'
import { TextLink } from '#kit/page/links.tsx'
import classes from './article.module.css'
import { addressOf, type HelpPage } from './manual.ts'

const ShownPage = createContext<Pick<HelpPage, 'pageName' | 'sections'>>({ pageName: '', sections: [] })

const COMPONENTS: Components = { h1: () => null, h2: Heading, h3: Heading, a: Link, blockquote: Warning }

/** A page's Markdown, without its title. Raw HTML in it is left out. */
export function Article({ page }: { page: HelpPage }): ReactNode {
  return (
    <article className={classes.article}>
      <ShownPage value={page}>
        <Markdown remarkPlugins={[remarkGfm]} components={COMPONENTS} skipHtml>
          {page.markdown}
        </Markdown>
      </ShownPage>
    </article>
  )
}

function Heading({ node, children }: ComponentProps<'h2'> & ExtraProps): ReactNode {
  const { pageName, sections } = use(ShownPage)
  const section = sections.find(({ line }) => line === node?.position?.start.line)
  const Tag = node?.tagName === 'h2' ? 'h2' : 'h3'
  return (
    <div className={classes.heading}>
      <Tag id={section?.anchor} tabIndex={-1}>
        {children}
      </Tag>
      {section && (
        <TextLink
          to="/help/$pageName"
          params={{ pageName }}
          hash={section.anchor}
          aria-label={`Link to ${section.heading}`}
        >
          <Link45deg size={18} aria-hidden />
        </TextLink>
      )}
    </div>
  )
}

function Link({ href = '', children }: ComponentProps<'a'>): ReactNode {
  return (
    <TextLink {...toAddress(addressOf(href, use(ShownPage).pageName))} underline="always">
      {children}
    </TextLink>
  )
}

function Warning({ children }: ComponentProps<'blockquote'>): ReactNode {
  return (
    <div role="note" className={classes.warning}>
      <ExclamationTriangleFill size={18} role="img" aria-label="Warning" />
      <div>{children}</div>
    </div>
  )
}
