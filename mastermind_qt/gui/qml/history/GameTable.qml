pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Mastermind.History
import "../controls"

// The stored games, under headings that sort them.
Card {
    id: root

    required property HistoryPage view
    readonly property int rowHeight: Theme.px(42)
    // Each column's share of the width.
    readonly property list<int> shares: [15, 22, 16, 17, 30]

    function takeFocus() {
        list.forceActiveFocus();
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.px(8)
        anchors.rightMargin: Theme.px(16)
        spacing: Theme.px(2)

        RowLayout {
            visible: list.count > 0
            spacing: 0

            Repeater {
                model: root.view.headings

                Pressable {
                    id: heading

                    required property int index
                    required property string label
                    required property bool sorted
                    required spoken

                    objectName: "heading" + index
                    Layout.fillWidth: true
                    Layout.preferredWidth: root.shares[index]
                    implicitHeight: Theme.px(30)
                    repeats: true
                    color: hovered ? Theme.line : "transparent"
                    onClicked: root.view.sortBy(index)

                    Label {
                        anchors.fill: parent
                        leftPadding: Theme.px(10)
                        verticalAlignment: Text.AlignVCenter
                        text: heading.label
                        size: 13
                        strong: heading.sorted
                        color: heading.sorted ? Theme.text : Theme.dim
                        Accessible.ignored: true
                    }
                }
            }
        }

        ListView {
            id: list

            readonly property int rowsInView: Math.floor(height / root.rowHeight)

            objectName: "games"
            Layout.fillWidth: true
            Layout.fillHeight: true
            clip: true
            model: root.view.games
            currentIndex: root.view.current
            keyNavigationEnabled: false
            highlightMoveDuration: 0
            boundsBehavior: Flickable.StopAtBounds
            acceptedButtons: Qt.NoButton
            cacheBuffer: 0
            activeFocusOnTab: true
            Keys.onReturnPressed: root.view.openGame()
            Keys.onEnterPressed: root.view.openGame()
            Keys.onPressed: event => {
                const steps = {
                    [Qt.Key_Up]: -1,
                    [Qt.Key_Down]: 1,
                    [Qt.Key_PageUp]: -rowsInView,
                    [Qt.Key_PageDown]: rowsInView,
                    [Qt.Key_Home]: -count,
                    [Qt.Key_End]: count
                }[event.key];
                if (steps !== undefined)
                    root.view.select(currentIndex + steps);
                else if (event.matches(StandardKey.Delete))
                    root.view.deleteGame();
            }
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Games")
            Accessible.description: root.view.emptyText

            delegate: GameRow {
                width: list.width
                height: root.rowHeight
                view: root.view
                shares: root.shares
                onPressed: root.takeFocus()
            }
        }
    }

    Paragraph {
        anchors.centerIn: parent
        width: parent.width - Theme.px(40)
        horizontalAlignment: Text.AlignHCenter
        text: root.view.emptyText
        size: 15
    }

    ScrollBar {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.px(8)
        height: list.height
        view: list
    }
}
