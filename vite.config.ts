import { fileURLToPath } from 'node:url'
import { tanstackRouter } from '@tanstack/router-plugin/vite'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { routeOptions } from './scripts/route-options.ts'

export default defineConfig({
  root: fileURLToPath(new URL('src/web', import.meta.url)),
  plugins: [tanstackRouter({ ...routeOptions, autoCodeSplitting: true }), react()],
  // The content security policy allows no fonts in data URLs.
  build: { emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 700 },
  server: { proxy: { '/api': { target: 'http://127.0.0.1:3000', ws: true, changeOrigin: false } } },
})
