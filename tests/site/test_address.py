import ifaddr

from wordkiln.site import address


def test_a_busy_port_gives_way_to_another():
    with address.listen("127.0.0.1", 0) as first:
        busy = first.getsockname()[1]
        with address.listen("127.0.0.1", busy) as second:
            assert second.getsockname()[1] != busy


def test_each_game_keeps_a_port_of_its_own():
    assert address.steady_port("cells") == address.steady_port("cells")
    assert address.steady_port("cells") != address.steady_port("rivers")


def test_the_classroom_network_comes_before_virtual_ones(monkeypatch):
    held = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "169.254.3.3",
        "wlan0": "192.168.1.20",
        "wlan1": ("fd00::5", 0, 0),
    }
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in held.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert address.shared_addresses("0.0.0.0") == ["192.168.1.20", "172.17.0.1"]
    assert address.shared_addresses("::") == ["fd00::5"]
    assert address.shared_addresses("192.168.1.20") == ["192.168.1.20"]
    assert address.shared_addresses("127.0.0.1") == []
