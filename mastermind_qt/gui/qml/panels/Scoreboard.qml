pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Game
import "../controls"

Item {
    id: root

    required property SideView view

    Column {
        id: cards
        width: parent.width
        spacing: Theme.px(8)

        Repeater {
            model: root.view.players

            Rectangle {
                id: player

                required property int index
                required property string name
                required property string role
                required property string thinking
                required property string score
                required property bool acting

                width: cards.width
                height: lines.height + Theme.px(20)
                radius: Theme.px(10)
                color: Theme.background
                border.color: Theme.accent
                border.width: acting ? 2 : 0

                Column {
                    id: lines
                    x: Theme.px(12)
                    y: Theme.px(10)
                    width: parent.width - 2 * x
                    spacing: Theme.px(1)

                    Paragraph {
                        width: parent.width - points.width - Theme.px(6)
                        text: player.name
                        size: 15
                        strong: true
                        color: Theme.text
                        maximumLineCount: 2
                        fontSizeMode: Text.HorizontalFit
                        minimumPixelSize: Theme.px(10)
                        elide: Text.ElideRight
                    }

                    Paragraph {
                        width: parent.width - points.width - Theme.px(6)
                        text: player.role
                        size: 12
                    }

                    Paragraph {
                        text: player.thinking
                        size: 12
                    }
                }

                Label {
                    id: points
                    objectName: "score" + player.index
                    anchors.right: lines.right
                    y: Theme.px(9)
                    text: player.score
                    size: 26
                    strong: true
                    Accessible.name: qsTr("Score of %1: %2").arg(player.name).arg(player.score)
                }
            }
        }

        Paragraph {
            text: root.view.scoring
            size: 12
        }
    }

    ListView {
        id: table
        y: cards.height + Theme.px(10)
        width: parent.width
        height: Math.max(0, parent.height - y)
        clip: true
        interactive: contentHeight > height
        boundsBehavior: Flickable.StopAtBounds
        currentIndex: -1
        model: root.view.rounds
        onCountChanged: Qt.callLater(positionViewAtEnd)

        delegate: Row {
            id: round

            required property list<string> cells
            required property int index

            Repeater {
                model: 3

                Label {
                    required property int index

                    width: table.width * [0.28, 0.3, 0.42][index]
                    height: Theme.px(22)
                    leftPadding: index ? Theme.px(4) : 0
                    horizontalAlignment: index ? Text.AlignRight : Text.AlignLeft
                    verticalAlignment: Text.AlignVCenter
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: Theme.px(10)
                    elide: Text.ElideRight
                    text: round.cells[index]
                    size: round.index ? 14 : 12
                    strong: index > 0 && round.index > 0
                    color: strong ? Theme.text : Theme.dim
                }
            }
        }
    }

    Scroller {
        x: parent.width + Theme.px(5)
        view: table
    }
}
