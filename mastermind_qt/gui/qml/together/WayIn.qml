import QtQuick
import Mastermind.Models
import "../controls"

// One way by which a friend can reach the host, with a button at its foot.
Card {
    id: root

    default property alias content: words.content
    property alias title: caption.text
    required property ButtonModel buttons
    property bool tight: false
    readonly property int inset: Theme.px(tight ? 12 : 20)

    implicitHeight: words.contentHeight + foot.height + 2 * inset + Theme.px(10)

    Scrolled {
        id: words
        anchors { left: parent.left; right: parent.right; top: parent.top; bottom: foot.top; margins: root.inset; bottomMargin: Theme.px(10) }
        spacing: Theme.px(root.tight ? 5 : 10)

        Caption {
            id: caption
        }
    }

    Buttons {
        id: foot
        anchors { left: parent.left; right: parent.right; bottom: parent.bottom; margins: root.inset }
        buttonHeight: Theme.px(root.tight ? 30 : 38)
        model: root.buttons
    }
}
