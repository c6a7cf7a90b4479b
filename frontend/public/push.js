// Part of the service worker. It shows the digest, whose words the server has chosen.
/// <reference lib="webworker" />
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener('push', (event) => {
  if (!event.data) return;
  const { title, body, path } = event.data.json();
  // One tag, so that today's digest takes the place of yesterday's.
  const options = { body, icon: '/icon-192.png', tag: 'digest', renotify: true, data: { path } };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(worker.clients.openWindow(event.notification.data.path));
});
