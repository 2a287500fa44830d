import QtQuick
import QtQuick.Shapes
import "../controls"

// Skill or luck, from 0 to 100. It is -1 until it is known.
Item {
    id: root

    required property int value
    required property string title
    required property color ink
    property string remark
    property int size: Theme.px(78)
    property real shown: Math.max(0, value)
    readonly property real stroke: size * 0.1

    height: size
    Accessible.role: Accessible.Indicator
    Accessible.name: title + " " + figure.text

    Behavior on shown {
        NumberAnimation { duration: 4 * Theme.motion; easing.type: Easing.OutCubic }
    }

    Rectangle {
        id: dial
        width: root.size
        height: width
        radius: width / 2
        color: "transparent"
        border.color: Theme.well
        border.width: root.stroke

        Shape {
            anchors.fill: parent
            visible: root.shown > 0
            antialiasing: true

            ShapePath {
                strokeColor: root.ink
                strokeWidth: root.stroke
                fillColor: "transparent"
                capStyle: ShapePath.RoundCap

                PathAngleArc {
                    centerX: root.size / 2
                    centerY: centerX
                    radiusX: (root.size - root.stroke) / 2
                    radiusY: radiusX
                    startAngle: -90
                    sweepAngle: 3.6 * root.shown
                }
            }
        }

        Label {
            id: figure
            anchors.centerIn: parent
            text: root.value < 0 ? "…" : root.value
            strong: true
            font.pixelSize: Math.max(1, Math.round(root.size * 0.3))
            Accessible.ignored: true
        }
    }

    Column {
        anchors { left: dial.right; right: parent.right; leftMargin: Theme.px(12); rightMargin: Theme.px(10); verticalCenter: parent.verticalCenter }
        spacing: Theme.px(2)

        Paragraph {
            text: root.title
            size: 15
            strong: true
            color: Theme.text
            Accessible.ignored: true
        }

        Paragraph {
            text: root.remark
        }
    }
}
