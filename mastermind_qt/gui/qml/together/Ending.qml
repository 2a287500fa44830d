pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Mastermind.Game
import "../controls"

// Who won a duel and why, with every board beside its rival.
Item {
    id: root

    required property EndingView view
    required property bool digits
    readonly property int gap: Theme.px(10)
    readonly property bool tight: height < Theme.px(480)
    // The two boards of a single round stand side by side, and those of several in two lines.
    readonly property bool single: view.rounds <= 1

    Column {
        id: words
        anchors { left: parent.left; right: parent.right; margins: Theme.px(4) }
        spacing: Theme.px(2)

        Label {
            objectName: "headline"
            width: parent.width
            elide: Text.ElideRight
            text: root.view.headline
            size: root.tight ? 24 : 32
            strong: true
            color: root.view.cheerful ? Theme.good : Theme.text
        }

        Paragraph {
            objectName: "text"
            text: root.view.text
            size: 14
            color: Theme.text
        }

        Paragraph {
            objectName: "record"
            text: root.view.record
        }
    }

    Item {
        id: field
        // Each cell ends with a gap, and those of the last column and line hang over the edges.
        anchors { fill: parent; topMargin: words.height + root.gap; rightMargin: -root.gap; bottomMargin: -root.gap }

        GridLayout {
            id: players
            width: root.single ? parent.width : Theme.px(122)
            height: root.single ? Theme.px(root.tight ? 56 : 64) : parent.height
            columns: root.single ? 2 : 1
            columnSpacing: 0
            rowSpacing: 0
            uniformCellWidths: true
            uniformCellHeights: true

            Repeater {
                model: root.view.players

                Grid {
                    id: player

                    required property int index
                    required property string name
                    required property string score
                    required property bool won
                    required property int skill
                    required property int luck
                    required property string spoken

                    objectName: "player" + index
                    Layout.leftMargin: Theme.px(4)
                    Layout.bottomMargin: root.gap
                    columns: root.single ? 3 : 1
                    columnSpacing: Theme.px(14)
                    rowSpacing: Theme.px(6)
                    verticalItemAlignment: Grid.AlignVCenter
                    Accessible.role: Accessible.StaticText
                    Accessible.name: spoken

                    Column {
                        width: root.single ? field.width / 2 - 2 * (figure.width + player.columnSpacing) - 2 * root.gap : figure.width

                        Label {
                            width: parent.width
                            elide: Text.ElideRight
                            text: player.name
                            size: 15
                            strong: true
                            Accessible.ignored: true
                        }

                        Label {
                            objectName: "score" + player.index
                            text: player.score
                            size: root.tight ? 24 : 30
                            strong: true
                            color: player.won ? Theme.good : Theme.text
                            Accessible.ignored: true
                        }
                    }

                    Progress {
                        id: figure
                        width: Theme.px(104)
                        visible: player.skill >= 0
                        label: root.view.skillTitle
                        detail: player.skill
                        share: player.skill / 100
                        ink: Theme.good
                    }

                    Progress {
                        width: figure.width
                        visible: player.luck >= 0
                        label: root.view.luckTitle
                        detail: player.luck
                        share: player.luck / 100
                        ink: Theme.orange
                    }
                }
            }
        }

        GridView {
            id: grid

            readonly property real across: Math.max(1, Math.floor(width / Theme.px(root.digits ? 190 : 156)))

            anchors { fill: parent; leftMargin: root.single ? 0 : players.width; topMargin: root.single ? players.height : 0 }
            clip: true
            flow: GridView.FlowTopToBottom
            // If the rounds do not all fit, one is cut off at the edge, as a sign that they scroll.
            cellWidth: Math.floor(width / (root.single ? 2 : root.view.rounds > across ? across - 0.4 : root.view.rounds))
            cellHeight: Math.floor(height / (root.single ? 1 : 2))
            interactive: contentWidth > width
            activeFocusOnTab: interactive
            boundsBehavior: Flickable.StopAtBounds
            model: root.view.boards

            delegate: SmallBoard {
                width: grid.cellWidth - root.gap
                height: grid.cellHeight - root.gap
                digits: root.digits
                size: Math.min(widest, Math.max(Theme.px(17), Math.min(Theme.px(46), sizeFor(root.view.mostRows))))
            }

            WheelHandler {
                enabled: grid.interactive
                onWheel: event => grid.flick(8 * (event.angleDelta.y || event.angleDelta.x), 0)
            }
        }

        Rectangle {
            x: grid.x + grid.visibleArea.xPosition * (grid.width - root.gap)
            anchors { top: grid.bottom; topMargin: Theme.px(3) - root.gap }
            width: grid.visibleArea.widthRatio * (grid.width - root.gap)
            height: Theme.px(4)
            radius: height / 2
            visible: grid.interactive
            color: Theme.faint
        }
    }
}
