import ipaddr from 'ipaddr.js';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

export const isHostOrSubnet = (entry: string): boolean =>
  ipaddr.isValidCIDR(entry) || ipaddr.isValid(entry) || /^[a-z\d_-]+(?:\.[a-z\d_-]+)*$/.test(entry);

/** Whether a gardener may have the server call `address`, to which `host` has resolved. `allowed` is the operator's list. */
export function mayCall(allowed: readonly string[], host: string, address: string): boolean {
  const ip = ipaddr.process(address);
  if (ip.range() === 'unicast' && (ip.kind() === 'ipv4' || ip.match(GLOBAL_IPV6))) return true;
  return allowed.some((entry) => {
    if (ipaddr.isValid(entry)) return ipaddr.process(entry).toNormalizedString() === ip.toNormalizedString();
    if (!ipaddr.isValidCIDR(entry)) return entry === host.toLowerCase();
    const subnet = ipaddr.parseCIDR(entry);
    return subnet[0].kind() === ip.kind() && ip.match(subnet);
  });
}
