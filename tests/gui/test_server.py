import socket
from http.client import HTTPConnection

import pytest
from PySide6.QtGui import QGuiApplication

from offscribe_app.gui.dialogs.server import ServerPage
from offscribe_app.library.settings import load_settings
from tests.gui.driving import click, dialog, until

SWITCH = "Let other programs on this computer use Offscribe"


def status_of(port, **headers):
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    connection.request("GET", "/v1/models", headers=headers)
    with connection.getresponse() as answer:
        connection.close()
        return answer.status


def test_the_switch_starts_and_stops_the_server_and_says_what_is_wrong(launch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        window = launch(server_port=port)
        window.commands.settings.trigger()
        settings = dialog(window)
        page = settings.findChild(ServerPage)
        settings.tabs.setCurrentIndex(
            [settings.tabs.tabText(at) for at in range(settings.tabs.count())].index("Server")
        )
        click(page, SWITCH)
        until(lambda: f"Port {port} is in use" in page.problem.text())
    click(page, SWITCH)
    click(page, SWITCH)
    click(page, "Copy")
    assert QGuiApplication.clipboard().text() == f"http://127.0.0.1:{port}/v1"
    assert (status_of(port), status_of(port, Origin="app://obsidian.md")) == (200, 403)
    until(lambda: "Allowed web apps" in page.problem.text())
    until(lambda: load_settings().server)
    click(page, SWITCH)
    until(lambda: not page.address.text())
    with pytest.raises(ConnectionError):
        status_of(port)
