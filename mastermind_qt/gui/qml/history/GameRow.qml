pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Mastermind.History
import "../controls"

// One stored game. The selected one is outlined, as the current row of a board is.
Rectangle {
    id: root

    required property HistoryPage view
    required property list<int> shares
    required property int index
    required property string date
    required property string game
    required property string rules
    required property string fullRules
    required property string opponent
    required property string result
    required property string note
    required property string tone
    required property string spoken
    readonly property bool selected: ListView.isCurrentItem

    signal pressed

    component Cell: Item {
        id: cell

        required property int column
        required property string text
        property string note
        property string tone: "text"
        property string tip: [text, note].filter(Boolean).join("\n")

        objectName: root.objectName + "cell" + column
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: root.shares[column]

        HoverHandler {
            onHoveredChanged: root.view.pointAt(cell.tip, hovered)
        }

        Column {
            anchors.verticalCenter: parent.verticalCenter

            Label {
                width: cell.width
                leftPadding: Theme.px(10)
                wrapMode: Text.Wrap
                maximumLineCount: cell.note ? 1 : 2
                elide: Text.ElideRight
                text: cell.text
                strong: cell.tone !== "text" && cell.tone !== "dim"
                color: Theme.tone(cell.tone)
                Accessible.ignored: true
            }

            Label {
                width: cell.width
                leftPadding: Theme.px(10)
                visible: text !== ""
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.px(10)
                elide: Text.ElideRight
                text: cell.note
                size: 12
                color: Theme.dim
                Accessible.ignored: true
            }
        }
    }

    objectName: "game" + index
    radius: Theme.px(10)
    color: selected ? Theme.background : "transparent"
    border.color: activeFocus ? Theme.accent : Theme.faint
    border.width: !selected ? 0 : activeFocus ? 2 : 1
    Accessible.role: Accessible.ListItem
    Accessible.name: spoken
    Accessible.focusable: true
    Accessible.selectable: true
    Accessible.selected: selected
    Accessible.onPressAction: view.select(index)

    MouseArea {
        anchors.fill: parent
        onPressed: {
            root.view.select(root.index);
            root.pressed();
        }
        onDoubleClicked: root.view.openGame()
    }

    RowLayout {
        anchors.fill: parent
        spacing: 0

        Cell {
            column: 0
            text: root.date
        }

        Cell {
            column: 1
            text: root.game
        }

        Cell {
            column: 2
            text: root.rules
            tip: root.fullRules
        }

        Cell {
            column: 3
            text: root.opponent
        }

        Cell {
            column: 4
            text: root.result
            note: root.note
            tone: root.tone
        }
    }
}
