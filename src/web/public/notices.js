// Leads from a tapped notice to its table, whose path is the notice's tag. It caches and intercepts nothing.
self.addEventListener('notificationclick', (event) => {
  const { notification } = event;
  notification.close();
  event.waitUntil(
    self.clients.matchAll({ type: 'window', includeUncontrolled: true }).then((pages) => {
      const page = pages.find(({ url }) => new URL(url).pathname === notification.tag);
      return page ? page.focus() : self.clients.openWindow(notification.tag);
    }),
  );
});
