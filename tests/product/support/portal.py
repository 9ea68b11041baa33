"""The settings of a desktop portal. GNOME's animations are off until SIGUSR1 turns them on."""

import signal
from pathlib import Path

from gi.repository import Gio, GLib

PATH, INTERFACE = "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings"
GROUP, KEY = "org.gnome.desktop.interface", "enable-animations"
METHODS = f"""<node><interface name="{INTERFACE}"><method name="ReadAll">
<arg type="as" direction="in"/><arg type="a{{sa{{sv}}}}" direction="out"/></method></interface></node>"""


def read_all(*call: Gio.DBusMethodInvocation) -> None:
    call[-1].return_value(GLib.Variant("(a{sa{sv}})", ({GROUP: {KEY: GLib.Variant("b", False)}},)))


def animate() -> None:
    change = GLib.Variant("(ssv)", (GROUP, KEY, GLib.Variant("b", True)))
    bus.emit_signal(None, PATH, INTERFACE, "SettingChanged", change)


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(METHODS).interfaces[0], read_all)
GLib.unix_signal_add(GLib.PRIORITY_DEFAULT, signal.SIGUSR1, animate)
Gio.bus_own_name_on_connection(
    bus,
    "org.freedesktop.portal.Desktop",
    Gio.BusNameOwnerFlags.NONE,
    lambda *_: Path("portal").touch(),
)
GLib.MainLoop().run()
