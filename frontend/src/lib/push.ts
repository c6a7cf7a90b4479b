const pushManager = async (): Promise<PushManager | undefined> =>
  (await navigator.serviceWorker?.getRegistration())?.pushManager;

/** The server drops its side when the push service next says that this is gone. */
export async function endPush(): Promise<void> {
  await (await (await pushManager())?.getSubscription())?.unsubscribe();
}

/** Undefined where the browser has no Web Push. One made with another server's key gives way. */
export async function beginPush(applicationServerKey: string): Promise<PushSubscriptionJSON | undefined> {
  const manager = await pushManager();
  const subscribe = (): Promise<PushSubscription> | undefined =>
    manager?.subscribe({ userVisibleOnly: true, applicationServerKey });
  return (await subscribe()?.catch(() => endPush().then(subscribe)))?.toJSON();
}
