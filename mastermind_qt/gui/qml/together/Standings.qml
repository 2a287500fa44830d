pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Game
import "../controls"

Section {
    id: root

    required property WallView view
    required property bool digits
    // Whether the host removes guests here, since the wall is out of sight.
    required property bool removes

    objectName: "standings"
    spacing: Theme.px(2)

    Caption {
        bottomPadding: Theme.px(4)
        text: root.view.standingsTitle
    }

    Repeater {
        model: root.view.ranks

        Rectangle {
            id: rank

            required property int index
            required property int number
            required property string place
            required property string name
            required property string points
            required property string time
            required property string status
            required property list<int> latest
            required property bool own

            objectName: "rank" + index
            x: -Theme.px(6)
            width: root.inner - 2 * x
            height: Theme.px(24)
            radius: Theme.px(6)
            color: own ? Qt.alpha(Theme.accent, 0.18) : "transparent"
            Accessible.role: Accessible.StaticText
            Accessible.name: [place, name, points, time].filter(Boolean).join(", ")

            Label {
                anchors.verticalCenter: parent.verticalCenter
                x: Theme.px(22) - width
                text: rank.place
                size: 12
                color: Theme.dim
                Accessible.ignored: true
            }

            Label {
                anchors.verticalCenter: parent.verticalCenter
                x: Theme.px(rank.place ? 29 : 6)
                width: aside.x - x - Theme.px(6)
                elide: Text.ElideRight
                text: rank.name
                strong: rank.own
                Accessible.ignored: true
            }

            Loader {
                id: tray
                anchors.verticalCenter: parent.verticalCenter
                x: rank.width - (active ? width : 0) - Theme.px(rank.points ? 38 : 6)
                active: rank.latest.length > 0

                sourceComponent: Marks {
                    height: Theme.px(20)
                    holes: root.view.code.length
                    exact: rank.latest[0] ?? 0
                    misplaced: rank.latest[1] ?? 0
                    digits: root.digits
                }
            }

            Label {
                id: aside
                anchors.verticalCenter: parent.verticalCenter
                x: tray.x - width - (tray.active ? Theme.px(5) : 0)
                text: rank.status || rank.time
                size: 12
                color: Theme.dim
                Accessible.ignored: true
            }

            Label {
                anchors.verticalCenter: parent.verticalCenter
                x: rank.width - width - Theme.px(6)
                text: rank.points
                size: 15
                strong: true
                Accessible.ignored: true
            }

            HoverHandler {
                id: hover
            }

            RemoveButton {
                anchors.verticalCenter: parent.verticalCenter
                x: rank.width - width
                visible: root.removes && root.view.removeLabel !== "" && !rank.own
                opacity: hover.hovered || activeFocus ? 1 : 0
                color: Theme.line
                view: root.view
                number: rank.number
                guest: rank.name
            }
        }
    }
}
