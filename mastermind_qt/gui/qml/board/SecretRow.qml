pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Draft
import Mastermind.Game
import "../controls"

// The top of the board: the code, covered or not, or the holes in which it is being chosen.
Item {
    id: root

    required property BoardView view
    required property Draft draft
    required property BoardGeometry sizes
    required property DragGhost ghost

    implicitHeight: sizes.secretHeight

    Rectangle {
        anchors.fill: parent
        visible: root.view.choosing
        radius: Theme.px(10)
        color: Theme.background
        border.color: Theme.accent
    }

    Column {
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width
        visible: root.view.caption !== ""
        spacing: Theme.px(3)

        Caption {
            objectName: "caption"
            horizontalAlignment: Text.AlignHCenter
            text: root.view.caption
        }

        Paragraph {
            objectName: "puzzleRules"
            horizontalAlignment: Text.AlignHCenter
            text: root.view.rulesText
            size: 13
            color: Theme.text
        }
    }

    Caption {
        anchors.verticalCenter: parent.verticalCenter
        x: root.sizes.marksX
        width: root.width - x
        text: root.view.codeLabel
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

        Item {
            id: hole

            required property int index
            required property string spoken
            required property int symbol

            objectName: "secret" + index
            anchors.verticalCenter: root.verticalCenter
            x: root.sizes.pegX(index)
            width: root.sizes.pegSize
            height: width
            onSymbolChanged: if (symbol >= 0 && Theme.motion) uncover.restart()
            Accessible.role: Accessible.Graphic
            Accessible.name: spoken

            Rectangle {
                id: wave
                anchors.fill: parent
                radius: peg.radius
                color: "transparent"
                border.color: peg.coloured ? peg.color : Theme.good
                border.width: 2
                opacity: 0
                visible: root.view.cracked && opacity > 0
            }

            Peg {
                id: peg
                width: parent.width
                symbol: hole.symbol
                digits: root.sizes.digits
            }

            SequentialAnimation {
                id: uncover

                PropertyAction { target: peg; property: "scale"; value: 0 }
                PauseAnimation { duration: (1 + hole.index * 0.6) * Theme.motion }

                ParallelAnimation {
                    NumberAnimation { target: peg; property: "scale"; to: 1; duration: 2.5 * Theme.motion; easing.type: Easing.OutBack; easing.overshoot: 3 }
                    NumberAnimation { target: wave; property: "scale"; from: 1; to: 2.4; duration: 4 * Theme.motion; easing.type: Easing.OutCubic }
                    NumberAnimation { target: wave; property: "opacity"; from: 1; to: 0; duration: 4 * Theme.motion }
                }
            }
        }
    }
}
