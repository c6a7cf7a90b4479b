// Part of the service worker. It shows the digest, whose words the server has chosen.
self.addEventListener('push', (event) => {
  const { title, body, path } = event.data.json();
  // One tag, so that today's digest takes the place of yesterday's.
  const options = { body, icon: '/icon-192.png', tag: 'digest', renotify: true, data: { path } };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data.path));
});
