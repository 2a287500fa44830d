import QtQuick
import Mastermind.Game
import "../controls"

// One of the players has asked for a pause.
Section {
    id: root

    required property LinkView view

    visible: view.request !== ""
    border.color: Theme.accent

    Paragraph {
        objectName: "request"
        text: root.view.request
        size: 14
        strong: true
        color: Theme.text
        Accessible.role: Accessible.AlertMessage
    }

    Buttons {
        width: parent.width
        buttonHeight: Theme.px(32)
        model: root.view.answers
    }
}
