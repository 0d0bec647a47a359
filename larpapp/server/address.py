"""The addresses at which phones might reach this machine."""

import ipaddress

import ifaddr

# Containers, virtual machines and VPNs have addresses that no phone in the hall can reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "tun", "tap", "tailscale")


def lan_addresses() -> list[str]:
    """Likeliest first. Read from the network cards, so it works with no internet."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = any(mark in adapter.nice_name.lower() for mark in _VIRTUAL)
        for each in adapter.ips:
            if isinstance(each.ip, str) and not (ip := ipaddress.ip_address(each.ip)).is_loopback:
                is_home_range = each.ip.startswith("192.168.")
                ranked.append((ip.is_link_local, is_virtual, not is_home_range, each.ip))
    return [rank[-1] for rank in sorted(ranked)]


def address_for(host: str, port: int, scheme: str = "http") -> str:
    if host in ("0.0.0.0", "::"):
        host = next(iter(lan_addresses()), "127.0.0.1")
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"
