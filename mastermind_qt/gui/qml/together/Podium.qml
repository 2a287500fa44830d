pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Game
import "../controls"

// The first three of a party.
Card {
    id: root

    required property WallView view
    required property bool digits
    readonly property int inset: Theme.px(24)
    readonly property int step: Math.min(Theme.px(200), (width - 2 * inset) / 3)

    Label {
        id: headline
        objectName: "wallHeadline"
        anchors { left: parent.left; right: parent.right; top: parent.top; margins: root.inset }
        anchors.topMargin: Theme.px(root.height < Theme.px(480) ? 12 : 28)
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
        elide: Text.ElideRight
        text: root.view.headline
        size: 38
        strong: true
    }

    Row {
        id: lastCode
        anchors { horizontalCenter: parent.horizontalCenter; top: headline.bottom; topMargin: Theme.px(6) }
        visible: root.view.code[0] >= 0
        spacing: Theme.px(10)

        Label {
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("The last code")
            size: 13
            color: Theme.dim
        }

        Code {
            symbols: root.view.code
            digits: root.digits
            size: Theme.px(26)
        }
    }

    Repeater {
        model: root.view.podium

        Column {
            id: winner

            required property int index
            required property string place
            required property string name
            required property string points
            required property string time
            readonly property int rank: Math.max(0, Number(place) - 1)
            readonly property color metal: ["#F2C14E", "#C3C9D8", "#D9955B"][rank] ?? Theme.line
            property real risen

            objectName: "podium" + index
            anchors { horizontalCenter: root.horizontalCenter; bottom: root.bottom; bottomMargin: root.inset }
            // The winner is in the middle, the second on the left and the third on the right.
            anchors.horizontalCenterOffset: [0, -1, 1][index] * root.step
            width: root.step - Theme.px(8)
            spacing: Theme.px(4)

            NumberAnimation on risen {
                from: 0.3
                to: 1
                duration: Theme.motion * (6 - winner.index)
                easing.type: Easing.OutCubic
            }

            Label {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.px(12)
                wrapMode: winner.name.includes(", ") ? Text.Wrap : Text.NoWrap
                maximumLineCount: 3
                elide: Text.ElideRight
                text: winner.name
                size: wrapMode === Text.Wrap ? 15 : winner.rank ? 22 : 28
                strong: true
            }

            Label {
                width: parent.width
                bottomPadding: Theme.px(6)
                horizontalAlignment: Text.AlignHCenter
                text: [qsTr("%n point(s)", "", Number(winner.points)), winner.time].filter(Boolean).join(" · ")
                size: 15
                color: Theme.dim
            }

            Rectangle {
                width: parent.width
                height: Math.max(Theme.px(60), root.height - lastCode.y - lastCode.height - Theme.px(130)) * (1 - 0.26 * winner.rank) * winner.risen
                radius: Theme.px(12)
                color: Qt.alpha(winner.metal, 0.2)
                border.color: winner.metal

                Rectangle {
                    anchors { horizontalCenter: parent.horizontalCenter; top: parent.top }
                    anchors.topMargin: Math.min(Theme.px(18), (parent.height - height) / 2)
                    width: Math.min(Theme.px(72), parent.height * 0.8)
                    height: width
                    radius: width / 2
                    color: winner.metal

                    Label {
                        anchors.centerIn: parent
                        text: winner.place
                        font.pixelSize: Math.max(1, parent.width * 0.5)
                        strong: true
                        color: "#14171F"
                    }
                }
            }
        }
    }
}
