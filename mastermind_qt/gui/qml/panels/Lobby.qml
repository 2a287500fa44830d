import QtQuick
import Mastermind.Game
import "../controls"

// Waiting for the other player, with the address to give them.
Card {
    id: root

    required property PanelView panel

    Column {
        anchors.centerIn: parent
        width: Math.min(parent.width - Theme.px(48), Theme.px(560))
        spacing: Theme.px(16)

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

        Rectangle {
            width: parent.width
            height: Theme.px(72)
            radius: Theme.px(10)
            color: Theme.background
            border.color: Theme.line

            Label {
                objectName: "address"
                anchors.fill: parent
                anchors.margins: Theme.px(12)
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                fontSizeMode: Text.HorizontalFit
                elide: Text.ElideRight
                text: root.panel.address
                size: 32
                strong: true
            }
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
