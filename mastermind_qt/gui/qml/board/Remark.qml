import QtQuick
import Mastermind.Models
import "../controls"

// The line under a board: a remark on the row being built, and the buttons that edit that row.
Item {
    id: root

    required property string text
    required property string tone
    required property ButtonModel tools

    width: parent.width
    height: Math.max(Theme.px(32), words.height)

    Paragraph {
        id: words
        objectName: "reason"
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - buttons.width
        leftPadding: Theme.px(4)
        rightPadding: Theme.px(4)
        text: root.text
        size: 12
        strong: root.tone !== "dim"
        color: Theme.tone(root.tone)
    }

    Buttons {
        id: buttons
        anchors.right: parent.right
        stacked: false
        spacing: 0
        buttonHeight: Theme.px(28)
        model: root.tools
    }
}
