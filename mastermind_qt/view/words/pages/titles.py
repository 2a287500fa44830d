"""The names of the pages and of common buttons, which menus, links and headings share."""

from mastermind_qt.view.words.reader import translate


def home_title() -> str:
    return translate("Pages", "Home")


def back_title() -> str:
    return translate("Pages", "Back")


def earlier_text() -> str:
    return translate("Pages", "‹ Earlier")


def later_text() -> str:
    return translate("Pages", "Later ›")


def copied_text() -> str:
    return translate("Pages", "Copied")


def random_text() -> str:
    return translate("Pages", "Random")


def cancel_text() -> str:
    return translate("Pages", "Cancel")


def working_text() -> str:
    return translate("Pages", "Working it out…")


def history_title() -> str:
    return translate("Pages", "History")


def calendar_title() -> str:
    return translate("Pages", "Past daily codes")


def statistics_title() -> str:
    return translate("Pages", "Statistics")


def custom_rules_title() -> str:
    return translate("Pages", "Custom rules")


def rules_title() -> str:
    return translate("Pages", "Rules")


def shortcuts_title() -> str:
    return translate("Pages", "Keyboard shortcuts")


def about_title() -> str:
    return translate("Pages", "About Mastermind")


def backup_title() -> str:
    return translate("Pages", "Back up my games")


def restore_title() -> str:
    return translate("Pages", "Restore a backup")


def all_puzzles_text() -> str:
    return translate("Puzzle", "All puzzles")


def import_title() -> str:
    return translate("Pages", "Import a game")


def clear_row_text() -> str:
    return translate("Panel", "Clear row")
