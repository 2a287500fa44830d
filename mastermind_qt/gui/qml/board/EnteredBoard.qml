pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Assistant
import "../controls"
import "../panels"

// The assistant's board, on which the player enters the marks too.
Card {
    id: root

    required property AssistantView view
    required property DragGhost ghost
    readonly property int inset: Theme.px(10)
    readonly property int activeRow: view.activeRow

    function showActiveRow() {
        list.positionViewAtIndex(activeRow, ListView.Contain);
    }

    onActiveRowChanged: Qt.callLater(showActiveRow)

    BoardGeometry {
        id: shared
        width: root.width - 2 * root.inset
        // It ignores the foot's height, which changes with each step, so that the pegs keep one size.
        height: root.height - Theme.px(90)
        holes: root.view.holes
        rows: list.count + 1
        fullRows: root.view.fullRows
        digits: root.view.digits
        editable: true
    }

    ListView {
        id: list
        objectName: "rows"
        anchors { left: foot.left; right: foot.right; top: parent.top; bottom: foot.top; topMargin: root.inset }
        clip: true
        interactive: contentHeight > height
        boundsBehavior: Flickable.StopAtBounds
        keyNavigationEnabled: false
        currentIndex: -1
        model: root.view.rows
        onHeightChanged: Qt.callLater(root.showActiveRow)
        onContentHeightChanged: Qt.callLater(root.showActiveRow)
        Accessible.role: Accessible.List

        delegate: BoardRow {
            id: row
            sizes: shared
            symbolNames: root.view.symbolNames
            timedOutText: ""
            active: index === root.activeRow
            building: active
            onEdit: root.view.edit(index)

            Loader {
                x: shared.pegsX
                height: row.height
                active: row.building

                sourceComponent: Building {
                    sizes: shared
                    draft: root.view.draft
                    ghost: root.ghost
                    label: root.view.putLabel
                    usable: root.view.playable
                    reason: root.view.reason
                    onPlayed: root.view.put()
                }
            }
        }
    }

    Scroller {
        view: list
        gap: Theme.px(2)
    }

    Column {
        id: foot
        anchors { left: parent.left; right: parent.right; bottom: parent.bottom; margins: root.inset }
        visible: root.activeRow >= 0

        Remark {
            text: root.view.reason
            tone: root.view.tone
            tools: root.view.tools
        }

        SymbolTray {
            width: parent.width
            visible: !root.view.marking
            draft: root.view.draft
            ghost: root.ghost
            digits: shared.digits
        }

        Row {
            visible: root.view.marking
            leftPadding: Theme.px(4)
            spacing: Theme.px(16)

            Repeater {
                model: root.view.picker.counts

                CountPicker {
                    anchors.bottom: parent?.bottom
                    width: (foot.width - Theme.px(24)) / 2
                    holes: shared.holes
                    onPicked: count => root.view.picker.choose(index, count)
                }
            }
        }
    }
}
