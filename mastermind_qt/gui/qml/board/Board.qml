pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Game
import "../controls"

Card {
    id: root

    required property BoardView view
    required property Draft draft
    required property DragGhost ghost
    readonly property int inset: Theme.px(8)
    readonly property int focusRow: view.focusRow

    function showFocusRow() {
        rows.positionViewAtIndex(focusRow, ListView.Contain);
    }

    onFocusRowChanged: Qt.callLater(showFocusRow)

    BoardGeometry {
        id: shared
        width: root.width - 2 * root.inset
        height: root.height - 2 * root.inset
        holes: root.view.holes
        rows: root.view.fitRows
        digits: root.view.digits
        editable: root.view.editable
    }

    Item {
        anchors.fill: parent
        anchors.margins: root.inset
        visible: root.view.cover === ""

        SecretRow {
            id: secret
            width: parent.width
            view: root.view
            draft: root.draft
            sizes: shared
            ghost: root.ghost
        }

        Rectangle {
            id: rule
            x: root.inset
            y: secret.height + Theme.px(4)
            width: parent.width - 2 * x
            height: 1
            color: Theme.line
        }

        ListView {
            id: rows
            objectName: "rows"
            y: rule.y + Theme.px(5)
            width: parent.width
            height: parent.height - y
            clip: true
            interactive: contentHeight > height
            boundsBehavior: Flickable.StopAtBounds
            keyNavigationEnabled: false
            currentIndex: -1
            model: root.view.rows
            onHeightChanged: Qt.callLater(root.showFocusRow)
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Board")

            delegate: BoardRow {
                id: row
                sizes: shared
                symbolNames: root.view.symbolNames
                timedOutText: root.view.timedOutText
                active: index === root.view.activeRow
                building: active && root.view.guessing
                onEdit: root.view.edit(index)

                Loader {
                    x: shared.pegsX
                    height: row.height
                    active: row.building

                    sourceComponent: DraftRow {
                        draft: root.draft
                        ghost: root.ghost
                        digits: shared.digits
                        pitch: shared.pitch
                        pegSize: shared.pegSize
                    }
                }
            }
        }

        Scroller {
            x: parent.width + Theme.px(2)
            view: rows
        }
    }

    Column {
        objectName: "curtain"
        anchors.centerIn: parent
        width: parent.width - Theme.px(48)
        visible: root.view.cover !== ""
        spacing: Theme.px(20)

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: shared.pitch - shared.pegSize

            Repeater {
                model: shared.holes

                Peg {
                    width: shared.pegSize
                    symbol: -2
                    digits: shared.digits
                }
            }
        }

        Paragraph {
            horizontalAlignment: Text.AlignHCenter
            text: root.view.cover
            size: 22
            strong: true
            color: Theme.text
        }
    }
}
