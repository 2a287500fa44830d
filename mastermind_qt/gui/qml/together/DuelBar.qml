pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Game
import "../controls"

// Both players with their points, and between them the clock and what is at stake.
Card {
    id: root

    required property ScoresView view
    required property ClockView clock
    property bool tight: false
    readonly property int inset: Theme.px(16)
    readonly property color ink: clock.warning ? Theme.bad : clock.running ? Theme.accent : Theme.faint

    implicitHeight: Theme.px(tight ? 56 : 68)

    Repeater {
        model: root.view.sides

        Item {
            id: side

            required property int index
            required property string name
            required property string score
            required property string rounds
            required property string detail
            required property bool acting

            anchors { left: root.left; leftMargin: root.inset; verticalCenter: root.verticalCenter }
            width: (root.width - middle.width) / 2 - root.inset - Theme.px(8)
            height: root.height - 2 * Theme.px(root.tight ? 2 : 7)
            // The second player's side is the mirror image of the first's.
            LayoutMirroring.enabled: index > 0
            LayoutMirroring.childrenInherit: true

            Rectangle {
                anchors { right: parent.left; top: parent.top; bottom: parent.bottom; margins: Theme.px(6); rightMargin: Theme.px(7) }
                width: Theme.px(3)
                radius: width / 2
                visible: side.acting
                color: Theme.accent
            }

            Row {
                anchors.left: parent.left
                spacing: Theme.px(10)

                Label {
                    anchors.baseline: points.baseline
                    width: Math.min(implicitWidth, side.width - points.width - parent.spacing)
                    elide: Text.ElideRight
                    text: side.name
                    size: 17
                    strong: true
                }

                Label {
                    id: points
                    objectName: "score" + side.index
                    text: side.score
                    size: 28
                    strong: true
                    Accessible.name: qsTr("Score of %1: %2").arg(side.name).arg(side.score)
                }
            }

            Row {
                anchors { left: parent.left; bottom: parent.bottom; bottomMargin: Theme.px(2) }
                spacing: Theme.px(10)

                Label {
                    id: byRound
                    objectName: "rounds" + side.index
                    width: Math.min(implicitWidth, side.width * 0.6)
                    visible: text !== ""
                    leftPadding: Theme.px(6)
                    rightPadding: Theme.px(6)
                    elide: Text.ElideLeft
                    text: side.rounds
                    size: 12
                    strong: true

                    Rectangle {
                        anchors.fill: parent
                        z: -1
                        radius: Theme.px(5)
                        color: Theme.line
                    }
                }

                Label {
                    objectName: "role" + side.index
                    width: Math.min(implicitWidth, side.width - (byRound.visible ? byRound.width + parent.spacing : 0))
                    elide: Text.ElideRight
                    text: side.detail
                    size: 12
                    color: Theme.dim
                }
            }
        }
    }

    Column {
        id: middle
        anchors.centerIn: parent
        width: root.width * 0.46
        spacing: Theme.px(root.tight ? 1 : 4)

        Row {
            objectName: "countdown"
            anchors.horizontalCenter: parent.horizontalCenter
            visible: root.clock.open
            spacing: Theme.px(12)
            Accessible.role: Accessible.Clock
            Accessible.name: root.clock.spoken

            Label {
                objectName: "time"
                text: root.clock.text
                size: 22
                strong: true
                font.features: ({ "tnum": 1 })
                color: root.clock.warning ? Theme.bad : root.clock.running ? Theme.text : Theme.dim
                Accessible.ignored: true
            }

            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                width: middle.width * 0.6
                height: Theme.px(8)
                radius: height / 2
                color: Theme.well

                Rectangle {
                    width: Math.max(height, parent.width * root.clock.share)
                    height: parent.height
                    radius: height / 2
                    color: root.ink
                }
            }
        }

        Label {
            objectName: "stake"
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.px(10)
            elide: Text.ElideLeft
            text: root.view.stake
            size: root.clock.open ? 13 : 15
        }
    }
}
