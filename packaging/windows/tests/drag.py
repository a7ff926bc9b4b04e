"""Drops a file on a window as a file manager does, by the XDND protocol. Wine turns that into Windows' own drop."""

from pathlib import Path
from typing import Any

from wine import wait_until
from Xlib import X, Xatom, display  # type: ignore[import]
from Xlib.protocol import event  # type: ignore[import]

XDND_VERSION = 5


def drop(path: Path, window: int) -> None:
    screen = display.Display()
    atom = screen.intern_atom
    target = screen.create_resource_object("window", window)
    source = screen.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
    source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
    middle = screen.screen().root.translate_coords(target, 300, 300)

    def send(name: str, *words: int) -> None:
        data = [source.id, *words, 0, 0, 0][:5]
        target.send_event(event.ClientMessage(window=target, client_type=atom(name), data=(32, data)))
        screen.flush()

    def hand_over(request: Any) -> None:
        request.requestor.change_property(request.property, request.target, 8, f"{path.as_uri()}\r\n".encode())
        same = {name: getattr(request, name) for name in ("time", "requestor", "selection", "target", "property")}
        request.requestor.send_event(event.SelectionNotify(**same))
        screen.flush()

    def has_answered(name: str) -> bool:
        while screen.pending_events():
            answer = screen.next_event()
            if answer.type == X.SelectionRequest:
                hand_over(answer)
            elif answer.type == X.ClientMessage and answer.client_type == atom(name):
                return True
        return False

    send("XdndEnter", XDND_VERSION << 24, atom("text/uri-list"), Xatom.STRING)
    send("XdndPosition", 0, middle.x << 16 | middle.y, X.CurrentTime, atom("XdndActionCopy"))
    wait_until(lambda: has_answered("XdndStatus"), "the window accept the drag")
    send("XdndDrop", 0)
    wait_until(lambda: has_answered("XdndFinished"), "the window take the drop")
    screen.close()
