import QtQuick
import QtQuick.Shapes
import Mastermind.Game
import "../controls"

Card {
    id: root

    required property ClockView clock
    readonly property real ring: Math.min(width, height) - Theme.px(24)
    readonly property real stroke: ring * 0.07
    readonly property color ink: clock.warning ? Theme.bad : Theme.accent

    objectName: "countdown"
    Accessible.role: Accessible.Clock
    Accessible.name: clock.spoken

    Rectangle {
        anchors.centerIn: parent
        width: root.ring
        height: width
        radius: width / 2
        color: "transparent"
        border.color: Theme.line
        border.width: root.stroke
    }

    Shape {
        anchors.centerIn: parent
        width: root.ring
        height: width
        visible: root.clock.running
        antialiasing: true

        ShapePath {
            strokeColor: root.ink
            strokeWidth: root.stroke
            fillColor: "transparent"
            capStyle: ShapePath.RoundCap

            PathAngleArc {
                centerX: root.ring / 2
                centerY: centerX
                radiusX: (root.ring - root.stroke) / 2
                radiusY: radiusX
                startAngle: -90
                sweepAngle: -360 * root.clock.share
            }
        }
    }

    Column {
        anchors.centerIn: parent

        Label {
            objectName: "time"
            anchors.horizontalCenter: parent.horizontalCenter
            text: root.clock.text
            strong: true
            font.pixelSize: Math.max(1, Math.round(root.ring * 0.24))
            font.features: ({ "tnum": 1 })
            color: root.clock.warning ? Theme.bad : root.clock.running ? Theme.text : Theme.dim
            Accessible.ignored: true
        }

        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: root.clock.warning
            text: qsTr("Hurry!")
            size: 12
            strong: true
            color: Theme.bad
        }
    }
}
