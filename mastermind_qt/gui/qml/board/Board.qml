pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Mastermind.Draft
import Mastermind.Game
import "../controls"

Card {
    id: root

    required property GameView game
    required property Draft draft
    required property DragGhost ghost
    readonly property BoardView view: game.board
    readonly property PanelView panel: game.panel
    readonly property int inset: Theme.px(10)
    readonly property int focusRow: view.focusRow

    function showFocusRow() {
        list.positionViewAtIndex(focusRow, ListView.Contain);
    }

    onFocusRowChanged: Qt.callLater(showFocusRow)

    BoardGeometry {
        id: shared
        width: root.width - 2 * root.inset
        height: root.height - 2 * root.inset - foot.height - Theme.px(4)
        holes: root.game.holes
        rows: list.count
        fullRows: root.view.fullRows
        digits: root.game.digits
        editable: root.view.editable
    }

    ColumnLayout {
        // A finished board has no empty rows, and is centred in the height that it leaves unused.
        readonly property real unused: list.count === shared.fullRows ? shared.height - shared.secretHeight - Theme.px(9) - list.count * shared.rowHeight : 0

        anchors { left: foot.left; right: foot.right; bottom: foot.top; bottomMargin: Theme.px(4) }
        height: shared.height - Math.max(0, Math.round(unused / 2))
        visible: root.game.cover === ""
        spacing: Theme.px(4)

        SecretRow {
            Layout.fillWidth: true
            view: root.view
            draft: root.draft
            sizes: shared
            ghost: root.ghost
        }

        Rectangle {
            Layout.fillWidth: true
            Layout.leftMargin: root.inset
            Layout.rightMargin: root.inset
            implicitHeight: 1
            color: Theme.line
        }

        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            ListView {
                id: list
                objectName: "rows"
                anchors.fill: parent
                clip: true
                interactive: contentHeight > height
                boundsBehavior: Flickable.StopAtBounds
                keyNavigationEnabled: false
                currentIndex: -1
                model: root.view.rows
                onHeightChanged: Qt.callLater(root.showFocusRow)
                onContentHeightChanged: Qt.callLater(root.showFocusRow)
                Accessible.role: Accessible.List
                Accessible.name: qsTr("Board")

                delegate: BoardRow {
                    id: row
                    sizes: shared
                    symbolNames: root.game.symbolNames
                    timedOutText: root.view.timedOutText
                    active: index === root.view.activeRow
                    building: active && root.view.guessing
                    numbered: !building || root.view.caption === ""
                    last: root.view.limited && index === list.count - 1
                    onEdit: root.view.edit(index)

                    Repeater {
                        model: row.active ? root.view.building.length : 0

                        Peg {
                            required property int index

                            objectName: "live" + index
                            anchors.verticalCenter: row.verticalCenter
                            x: shared.pegX(index)
                            width: shared.pegSize
                            symbol: root.view.building[index] ?? -1
                            digits: shared.digits
                        }
                    }

                    Loader {
                        x: shared.pegsX
                        height: row.height
                        active: row.building

                        sourceComponent: Building {
                            sizes: shared
                            draft: root.draft
                            ghost: root.ghost
                            label: root.panel.checkLabel
                            usable: root.panel.playable
                            reason: root.panel.reason
                            onPlayed: root.panel.check()
                        }
                    }
                }
            }

            Scroller {
                view: list
                gap: Theme.px(2)
            }
        }
    }

    Column {
        id: foot
        anchors { left: parent.left; right: parent.right; bottom: parent.bottom; margins: root.inset }

        Remark {
            visible: root.panel.hasTray
            text: root.panel.reason
            tone: root.panel.tone
            tools: root.panel.tools
        }

        SymbolTray {
            width: parent.width
            visible: root.panel.hasTray
            largest: Theme.px(root.height < Theme.px(500) ? 42 : 52)
            draft: root.draft
            ghost: root.ghost
            digits: shared.digits
        }

        Legend {
            meanings: root.view.legend
        }
    }

    Column {
        objectName: "curtain"
        anchors.centerIn: parent
        width: parent.width - Theme.px(48)
        visible: root.game.cover !== ""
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
            text: root.game.cover
            size: 22
            strong: true
            color: Theme.text
        }
    }
}
