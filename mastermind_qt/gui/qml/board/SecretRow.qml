pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Game
import "../controls"

// The top of the board: the code, covered or not, or the holes in which it is being chosen.
Item {
    id: root

    required property BoardView view
    required property Draft draft
    required property BoardGeometry sizes
    required property DragGhost ghost

    height: sizes.rowHeight * 1.15

    Rectangle {
        anchors.fill: parent
        visible: root.view.choosing
        radius: Theme.px(10)
        color: Theme.background
        border.color: Theme.accent
        border.width: 2
    }

    Loader {
        x: root.sizes.pegsX
        height: parent.height
        active: root.view.choosing

        sourceComponent: DraftRow {
            draft: root.draft
            ghost: root.ghost
            digits: root.sizes.digits
            pitch: root.sizes.pitch
            pegSize: root.sizes.pegSize
        }
    }

    Repeater {
        model: root.view.secret

        Peg {
            required property int index
            required property string spoken
            required symbol

            objectName: "secret" + index
            x: root.sizes.pegsX + index * root.sizes.pitch + (root.sizes.pitch - width) / 2
            y: (root.height - height) / 2
            width: root.sizes.pegSize
            digits: root.sizes.digits
            Accessible.role: Accessible.Graphic
            Accessible.name: spoken
        }
    }

    Counts {
        x: root.sizes.marksX
        width: root.sizes.marksWidth
        height: parent.height
        visible: root.sizes.digits && !root.view.choosing
        heading: true
        texts: root.view.countNames
    }
}
