pragma ComponentBehavior: Bound
import QtQuick

// A guess's marks in a tray. They are in two lines, exact first, so that nobody matches them to holes.
Rectangle {
    id: root

    property int holes: 4
    property int exact: 0
    property int misplaced: 0
    // Bulls and cows are counted in figures.
    property bool digits: false
    // How many marks the animation has dropped into the tray so far.
    property real dropped: holes
    readonly property int columns: Math.ceil(holes / 2)
    readonly property int pitch: Math.floor(height * (holes > 1 ? 0.44 : 0.9))

    function dropIn() {
        if (Theme.motion)
            drop.restart();
    }

    implicitWidth: digits ? height * 2.3 : height + (columns - Math.min(2, holes)) * pitch
    implicitHeight: Theme.px(34)
    radius: height * 0.22
    color: Theme.tray

    NumberAnimation on dropped {
        id: drop
        running: false
        from: 0
        to: root.holes
        duration: root.holes * Theme.motion * 0.6
    }

    Grid {
        anchors.centerIn: parent
        columns: root.columns

        Repeater {
            model: root.digits ? 0 : root.holes

            Item {
                id: slot

                required property int index

                width: root.pitch
                height: root.pitch

                Rectangle {
                    anchors.centerIn: parent
                    width: Math.max(2, root.pitch * 0.2)
                    height: width
                    radius: width / 2
                    color: Qt.darker(Theme.tray, 1.25)
                }

                Mark {
                    readonly property real landed: drop.running ? Math.min(1, root.dropped - slot.index) : 1

                    anchors.centerIn: parent
                    width: Math.round(root.pitch * 0.86)
                    visible: slot.index < root.exact + root.misplaced && landed > 0
                    exact: slot.index < root.exact
                    opacity: landed
                    scale: 2 - landed
                }
            }
        }
    }

    Row {
        anchors.centerIn: parent
        spacing: root.height * 0.2

        Repeater {
            model: root.digits ? 2 : 0

            Row {
                id: count

                required property int index
                readonly property int value: index ? root.misplaced : root.exact

                spacing: root.height * 0.09
                opacity: (value ? 1 : 0.45) * (drop.running ? Math.max(0, Math.min(1, 2 * root.dropped / root.holes - index)) : 1)

                Mark {
                    anchors.verticalCenter: parent.verticalCenter
                    width: Math.round(root.height * 0.42)
                    exact: count.index === 0
                }

                Label {
                    text: count.value
                    color: "#14171F"
                    strong: true
                    font.pixelSize: Math.max(1, Math.round(root.height * 0.52))
                    Accessible.ignored: true
                }
            }
        }
    }
}
