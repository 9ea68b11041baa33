"""An AT-SPI client, as a screen reader is. It prints one JSON value a line.

list               the role, name, states and value of all that the game shows
listen             each move of the focus and each announcement, until it is stopped
press|focus NAME   does that to the control with this name
set NAME VALUE     gives a slider a number, or a field a text
"""

import json
import sys

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi  # noqa: E402


def children(parent: Atspi.Accessible) -> list[Atspi.Accessible]:
    return [parent.get_child_at_index(index) for index in range(parent.get_child_count())]


def items() -> list[Atspi.Accessible]:
    games = [app for app in children(Atspi.get_desktop(0)) if app.get_name() == "bulwark"]
    return [item for game in games for window in children(game) for item in children(window)]


def describe(item: Atspi.Accessible) -> dict[str, object]:
    interfaces = item.get_interfaces()
    value = Atspi.Value.get_current_value(item) if "Value" in interfaces else None
    return {
        "role": item.get_role_name(),
        "name": item.get_name(),
        "hint": item.get_description(),
        "states": [state.value_nick for state in item.get_state_set().get_states()],
        "value": Atspi.Text.get_text(item, 0, -1) if "Text" in interfaces else value,
    }


def report(event: Atspi.Event) -> None:
    if event.type == "object:announcement":
        print(json.dumps({"said": event.any_data}), flush=True)
    elif event.detail1:
        print(json.dumps({"focus": event.source.get_name()}), flush=True)


def act(action: str, name: str, value: str = "") -> None:
    controls = (
        item for item in items() if item.get_state_set().contains(Atspi.StateType.FOCUSABLE)
    )
    item = next(item for item in controls if item.get_name() == name)
    if action == "press":
        Atspi.Action.do_action(item, 0)
    elif action == "focus":
        Atspi.Component.grab_focus(item)
    elif "Value" in item.get_interfaces():
        Atspi.Value.set_current_value(item, float(value))
    else:
        Atspi.EditableText.set_text_contents(item, value)


if sys.argv[1] == "list":
    print(json.dumps([describe(item) for item in items()]))
elif sys.argv[1] == "listen":
    Atspi.init()
    listener = Atspi.EventListener.new(report)
    for kind in ["object:state-changed:focused", "object:announcement"]:
        listener.register(kind)
    print(json.dumps("listening"), flush=True)
    Atspi.event_main()
else:
    act(*sys.argv[1:])
