pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Mastermind.Statistics
import "../controls"

// A dot for each board's skill, and a line for the mean of the last few.
Item {
    id: root

    required property StatisticsView view
    readonly property int edge: Theme.px(30)
    readonly property real floor: height - Theme.px(20)

    function place(index: int, skill: real): point {
        const across = dots.count > 1 ? index / (dots.count - 1) : 0.5;
        return Qt.point(edge + Theme.px(6) + across * (width - edge - Theme.px(12)), floor * (100 - skill) / (100 - view.lowest));
    }

    objectName: "skillChart"
    Accessible.role: Accessible.Chart
    Accessible.name: view.headline

    Repeater {
        model: 3

        Rectangle {
            id: rule

            required property int index

            x: root.edge
            y: Math.round(root.floor * index / 2)
            width: root.width - x
            height: 1
            color: Theme.line

            Label {
                anchors { right: parent.left; rightMargin: Theme.px(7); verticalCenter: parent.verticalCenter }
                text: 100 - (100 - root.view.lowest) * rule.index / 2
                size: 11
                color: Theme.dim
                Accessible.ignored: true
            }
        }
    }

    Repeater {
        id: dots
        model: root.view.skills

        Rectangle {
            required property int index
            required property int skill
            readonly property point at: root.place(index, skill)

            x: at.x - width / 2
            y: at.y - width / 2
            width: Theme.px(dots.count > 40 ? 5 : 8)
            height: width
            radius: width / 2
            color: Qt.alpha(Theme.good, dots.count > 2 ? 0.45 : 1)
        }
    }

    Shape {
        anchors.fill: parent
        antialiasing: true

        ShapePath {
            strokeColor: Theme.good
            strokeWidth: Theme.unit * 2.5
            fillColor: "transparent"
            capStyle: ShapePath.RoundCap
            joinStyle: ShapePath.RoundJoin

            PathPolyline {
                path: root.view.means.map((mean, index) => root.place(index, Number(mean)))
            }
        }
    }

    Label {
        x: root.edge
        anchors.bottom: parent.bottom
        text: root.view.firstDay
        size: 11
        color: Theme.dim
    }

    Label {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        text: root.view.lastDay
        size: 11
        color: Theme.dim
    }
}
