pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Mastermind.Game
import "../controls"

Section {
    id: root

    required property WallView view
    required property bool digits
    // Whether each line has the host's Remove button. It is usually on the wall, which a playing host cannot see.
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
            anchors.horizontalCenter: parent?.horizontalCenter
            width: root.inner + 2 * Theme.px(6)
            height: Theme.px(24)
            radius: Theme.px(6)
            color: own ? Qt.alpha(Theme.accent, 0.18) : "transparent"
            Accessible.role: Accessible.StaticText
            Accessible.name: [place, name, points, time].filter(Boolean).join(", ")

            RowLayout {
                anchors { fill: parent; leftMargin: Theme.px(6); rightMargin: Theme.px(6) }
                spacing: Theme.px(6)

                Label {
                    Layout.minimumWidth: Theme.px(16)
                    visible: text !== ""
                    horizontalAlignment: Text.AlignRight
                    text: rank.place
                    size: 12
                    color: Theme.dim
                    Accessible.ignored: true
                }

                Label {
                    Layout.fillWidth: true
                    elide: Text.ElideRight
                    text: rank.name
                    strong: rank.own
                    Accessible.ignored: true
                }

                Label {
                    text: rank.status || rank.time
                    size: 12
                    color: Theme.dim
                    Accessible.ignored: true
                }

                Loader {
                    active: rank.latest.length > 0
                    visible: active

                    sourceComponent: Marks {
                        implicitHeight: Theme.px(20)
                        holes: root.view.code.length
                        exact: rank.latest[0] ?? 0
                        misplaced: rank.latest[1] ?? 0
                        digits: root.digits
                    }
                }

                Label {
                    Layout.minimumWidth: Theme.px(26)
                    visible: text !== ""
                    horizontalAlignment: Text.AlignRight
                    text: rank.points
                    size: 15
                    strong: true
                    Accessible.ignored: true
                }
            }

            HoverHandler {
                id: hover
            }

            RemoveButton {
                anchors { right: parent.right; verticalCenter: parent.verticalCenter }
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
