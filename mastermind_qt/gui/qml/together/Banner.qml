import QtQuick
import Mastermind.Game
import "../controls"

// Trouble with the connection, and what can be done about it.
Card {
    id: root

    required property LinkView view
    required property AddressView addresses
    // A lobby shows the addresses itself.
    required property bool showsAddresses

    visible: view.text !== ""
    implicitHeight: Math.max(words.height, actions.height) + Theme.px(16)
    border.color: Theme.bad

    Column {
        id: words
        anchors { left: parent.left; right: actions.left; margins: Theme.px(14); verticalCenter: parent.verticalCenter }
        spacing: Theme.px(6)

        Paragraph {
            objectName: "banner"
            text: root.view.text
            size: 14
            color: Theme.text
            Accessible.role: Accessible.AlertMessage
        }

        Addresses {
            width: parent.width
            view: root.addresses
            visible: root.showsAddresses && hasAny
        }
    }

    Buttons {
        id: actions
        anchors { right: parent.right; rightMargin: Theme.px(8); verticalCenter: parent.verticalCenter }
        stacked: false
        model: root.view.buttons
    }
}
