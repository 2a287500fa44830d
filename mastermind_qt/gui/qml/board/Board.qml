pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Draft
import Mastermind.Game
import "../controls"

Card {
    id: root

    required property BoardView view
    required property PanelView panel
    required property Draft draft
    required property DragGhost ghost
    readonly property int inset: Theme.px(10)
    readonly property int focusRow: view.focusRow

    function showFocusRow() {
        list.positionViewAtIndex(focusRow, ListView.Contain);
    }

    onFocusRowChanged: Qt.callLater(showFocusRow)

    BoardGeometry {
        id: shared
        width: root.width - 2 * root.inset
        height: foot.y - root.inset - Theme.px(4)
        holes: root.view.holes
        rows: list.count
        fullRows: root.view.fullRows
        digits: root.view.digits
        editable: root.view.editable
    }

    Item {
        x: root.inset
        // A finished board stands in the middle of its card.
        y: root.inset + (list.count === shared.fullRows ? Math.max(0, shared.height - list.y - list.count * shared.rowHeight) / 2 : 0)
        width: shared.width
        height: shared.height + root.inset - y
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
            id: list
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
            onContentHeightChanged: Qt.callLater(root.showFocusRow)
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Board")

            delegate: BoardRow {
                id: row
                sizes: shared
                symbolNames: root.view.symbolNames
                timedOutText: root.view.timedOutText
                active: index === root.view.activeRow
                building: active && root.view.guessing
                numbered: !building || root.view.caption === ""
                last: root.view.limited && index === list.count - 1
                onEdit: root.view.edit(index)

                Repeater {
                    model: row.active ? root.view.liveRow.length : 0

                    Peg {
                        required property int index

                        objectName: "live" + index
                        x: Math.round(shared.pegsX + (index + 0.5) * shared.pitch - width / 2)
                        y: Math.round((row.height - height) / 2)
                        width: shared.pegSize
                        symbol: Number(root.view.liveRow[index] ?? -1)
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
            x: parent.width + Theme.px(2)
            view: list
        }
    }

    Column {
        id: foot
        x: root.inset
        y: parent.height - height - root.inset
        width: shared.width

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
            x: Theme.px(4)
            width: parent.width - 2 * x
            meanings: root.view.legend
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
