import QtQuick
import Mastermind.Game
import "../controls"

// Waiting for the other player, with the address to give them.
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

        Addresses {
            width: parent.width
            view: root.addresses
            large: true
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
