import type { VitePWAOptions } from 'vite-plugin-pwa';
import { FROM_SERVER, paths } from './src/lib/paths.ts';

type Caching = NonNullable<NonNullable<VitePWAOptions['workbox']>['runtimeCaching']>[number];

const { label, ...screens } = paths;
const firstSteps = Object.values(screens).map((path) =>
  /\w[\w-]*/.exec(typeof path === 'string' ? path : path('' as never)),
);
const APP_ADDRESS = new RegExp(`^/(?:${[...new Set(firstSteps.map((step) => step?.[0]))].join('|')})?(?:[/?]|$)`);

// These functions are copied into the worker as text, so they can use nothing around them.

/** A label's page from the server or, if that is slow or down, the app, which knows the gardener's own labels. */
const serverOrApp: Caching['handler'] = async ({ request }) => {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), 800);
  const page = await fetch(request, { signal: patience.signal }).catch(() => undefined);
  clearTimeout(timer);
  if (page && page.status <= 500) return page;
  return (await caches.match('/index.html', { ignoreSearch: true })) ?? fetch(request);
};

const thumbnailOptions: Caching['options'] = {
  // `forgetKept` deletes this cache by name.
  cacheName: 'photos',
  expiration: { maxEntries: 1000 },
  networkTimeoutSeconds: 1,
  plugins: [
    {
      // A browser has six connections to a server, and hanging ones must not fill them.
      requestWillFetch: ({ request }) => Promise.resolve(new Request(request, { signal: AbortSignal.timeout(15_000) })),
      fetchDidSucceed: ({ response }) =>
        response.status > 500 ? Promise.reject(new Error('No server')) : Promise.resolve(response),
    },
  ],
};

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
    importScripts: ['/push.js'],
    globPatterns: ['**/*.{html,js,css,svg}', '**/*-latin-wght-*.woff2'],
    // A language other than English is kept only once it is used.
    globIgnores: ['**/{Graphiql,Admin,codemirror}*', '**/words.!(en).*'],
    navigateFallbackAllowlist: [APP_ADDRESS],
    navigateFallbackDenylist: [new RegExp(`[?&]${FROM_SERVER}=`)],
    runtimeCaching: [
      { urlPattern: new RegExp(`${label('\\w+')}(?:\\?(?!.*${FROM_SERVER}=).*)?$`), handler: serverOrApp },
      {
        urlPattern: /\/assets\/words\./,
        handler: 'CacheFirst',
        options: { cacheName: 'words', expiration: { maxEntries: 12 } },
      },
      // The network first, so that a removed member is refused.
      { urlPattern: /\/media\/.*thumb/, handler: 'NetworkFirst', options: thumbnailOptions },
    ],
  },
};
