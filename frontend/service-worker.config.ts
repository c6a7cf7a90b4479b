import type { VitePWAOptions } from 'vite-plugin-pwa';

/** What makes the app installable, and lets it open with no signal. */
export const serviceWorker: Partial<VitePWAOptions> = {
  // The app registers it after sign-in. A new release waits until it is asked for, or every tab has closed.
  injectRegister: false,
  registerType: 'prompt',
  manifest: {
    name: 'Sprigbook',
    short_name: 'Sprigbook',
    description: 'A field notebook for your plants',
    start_url: '/dashboard',
    display: 'standalone',
    background_color: '#f6f1e4',
    theme_color: '#f6f1e4',
    icons: [192, 512].flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `/icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
    shortcuts: [{ name: 'Scan a label', url: '/scan' }],
  },
  workbox: {
    clientsClaim: true,
    globPatterns: ['**/*.{html,js,css,svg}', '**/*-latin-wght-*.woff2'],
    globIgnores: ['**/{Graphiql,Admin,codemirror}*'],
    navigateFallbackDenylist: [
      /^\/(?:api|graphql|media|plant|source|garden|feeds|healthz|readyz)(?:[/?]|$)/,
      /\.ics(?:\?|$)/,
    ],
    runtimeCaching: [
      {
        urlPattern: /\/plant\/\w+(?:\?.*)?$/,
        handler: 'NetworkOnly',
        options: { precacheFallback: { fallbackURL: '/index.html' } },
      },
      // The network first, so that a removed member is refused. `forgetKept` deletes this cache by name.
      {
        urlPattern: /\/media\/.*thumb/,
        handler: 'NetworkFirst',
        options: { cacheName: 'photos', expiration: { maxEntries: 1000 } },
      },
    ],
  },
};
