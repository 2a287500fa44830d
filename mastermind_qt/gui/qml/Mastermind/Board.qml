pragma ComponentBehavior: Bound
import QtQuick

Card {
    id: root

    required property var game
    required property var scene
    required property DragGhost ghost
    readonly property int inset: Theme.px(8)
    // The row to keep in view.
    readonly property int focusRow: scene.focusRow

    function showFocusRow() {
        rows.positionViewAtIndex(focusRow, ListView.Contain);
    }

    onFocusRowChanged: Qt.callLater(showFocusRow)

    BoardGeometry {
        id: shared
        width: root.width - 2 * root.inset
        height: root.height - 2 * root.inset
        holes: root.scene.holes
        rows: root.scene.fitRows
        digits: root.scene.digits
        editable: root.scene.editable
    }

    Item {
        anchors.fill: parent
        anchors.margins: root.inset
        visible: root.scene.cover === ""

        SecretRow {
            id: secret
            width: parent.width
            game: root.game
            scene: root.scene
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
            model: root.game.rows
            onHeightChanged: Qt.callLater(root.showFocusRow)
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Board")

            delegate: BoardRow {
                id: row
                sizes: shared
                symbolNames: root.scene.symbolNames
                active: index === root.scene.activeRow
                building: active && root.scene.guessing
                onEdit: root.game.edit(index)

                Loader {
                    x: shared.pegsX
                    height: row.height
                    active: row.building

                    sourceComponent: DraftRow {
                        draft: root.game.draft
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
        visible: root.scene.cover !== ""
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
            text: root.scene.cover
            size: 22
            strong: true
            color: Theme.text
        }
    }
}
