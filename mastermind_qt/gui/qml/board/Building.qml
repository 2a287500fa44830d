import QtQuick
import Mastermind.Draft
import "../controls"

// The holes being filled in a board's row, and the button that plays them.
Row {
    id: root

    required property BoardGeometry sizes
    required property Draft draft
    required property DragGhost ghost
    property alias label: button.text
    property alias usable: button.usable
    property string reason

    signal played

    spacing: Theme.px(6)

    DraftRow {
        height: parent.height
        draft: root.draft
        ghost: root.ghost
        digits: root.sizes.digits
        pitch: root.sizes.pitch
        pegSize: root.sizes.pegSize
    }

    // Catches clicks on the disabled button, so that the player is told why the row cannot be played.
    MouseArea {
        anchors.verticalCenter: parent.verticalCenter
        width: root.sizes.marksWidth - Theme.px(11)
        height: Math.min(Theme.px(36), root.sizes.rowHeight - Theme.px(8))
        onClicked: root.played()

        Button {
            id: button
            objectName: "check"
            anchors.fill: parent
            look: "primary"
            onClicked: root.played()
            Accessible.description: root.reason
        }
    }
}
