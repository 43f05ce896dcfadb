from PySide6.QtWidgets import QPushButton

from offscribe_app.gui.dialogs.help import LicencesDialog


def test_about_leads_to_the_licences(launch):
    window = launch()
    window.commands.about.trigger()
    next(button for button in window.findChildren(QPushButton) if button.text() == "&Licences").click()
    dialog = window.findChild(LicencesDialog)
    assert dialog.isVisible() and "### Qt" in dialog.view.toPlainText()
