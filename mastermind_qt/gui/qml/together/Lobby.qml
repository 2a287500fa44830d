import QtQuick
import Mastermind.Game
import "../controls"

// A guest or a watcher waits: to be let in, for the match to begin, or at a server for an opponent.
Card {
    id: root

    required property PanelView panel
    required property AddressView addresses

    Column {
        anchors.centerIn: parent
        width: Math.min(parent.width - Theme.px(48), Theme.px(560))
        spacing: Theme.px(root.height < Theme.px(480) ? 9 : 16)

        Logo {
            anchors.horizontalCenter: parent.horizontalCenter
        }

        Paragraph {
            objectName: "lobbyHeadline"
            horizontalAlignment: Text.AlignHCenter
            text: root.panel.headline
            size: 24
            strong: true
            color: Theme.text
        }

        Paragraph {
            horizontalAlignment: Text.AlignHCenter
            text: root.panel.text
            size: 15
            color: Theme.text
        }

        Paragraph {
            objectName: "address"
            horizontalAlignment: Text.AlignHCenter
            text: root.addresses.likeliest
            size: 30
            strong: true
            color: Theme.text
        }

        Buttons {
            anchors.horizontalCenter: parent.horizontalCenter
            width: Theme.px(340)
            visible: root.addresses.open
            model: root.addresses.buttons
        }

        Buttons {
            anchors.horizontalCenter: parent.horizontalCenter
            width: Theme.px(340)
            model: root.panel.buttons
        }

        Paragraph {
            horizontalAlignment: Text.AlignHCenter
            text: root.panel.aside
        }
    }
}
