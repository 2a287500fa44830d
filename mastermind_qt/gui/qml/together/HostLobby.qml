import QtQuick
import QtQuick.Layouts
import Mastermind.Game
import "../controls"

// A match's host waits for a friend. A knock takes the place of the first card, so no button moves.
ColumnLayout {
    id: root

    required property GameView game
    readonly property bool tight: height < Theme.px(420)

    spacing: Theme.px(12)

    Item {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(root.height * 0.36, Math.max(Theme.px(root.tight ? 78 : 104), knocks.implicitHeight))

        Card {
            anchors.fill: parent
            visible: !knocks.visible

            RowLayout {
                anchors { fill: parent; leftMargin: Theme.px(20); rightMargin: Theme.px(20) }
                spacing: Theme.px(18)

                Logo {}

                Column {
                    Layout.fillWidth: true

                    Paragraph {
                        objectName: "lobbyHeadline"
                        text: root.game.panel.headline
                        size: 20
                        strong: true
                        color: Theme.text
                    }

                    Paragraph {
                        objectName: "terms"
                        text: root.game.panel.aside
                    }
                }
            }
        }

        Knocks {
            id: knocks
            anchors.fill: parent
            view: root.game.admission
        }
    }

    WaysIn {
        Layout.fillHeight: true
        addresses: root.game.addresses
        invitation: root.game.invitation
        tight: root.tight
    }

    RowLayout {
        Item {
            Layout.fillWidth: true
            implicitHeight: watchers.height

            Watchers {
                id: watchers
                width: parent.width
                view: root.game.admission
            }
        }

        Buttons {
            stacked: false
            model: root.game.panel.buttons
        }
    }
}
