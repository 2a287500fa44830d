pragma ComponentBehavior: Bound
import QtQuick
import "../controls"

// One row of a BoardModel.
Item {
    id: root

    required property int index
    required property string spoken
    required property list<int> guess
    required property int exact
    required property int misplaced
    required property bool timedOut
    required property bool flagged
    required property BoardGeometry sizes
    required property list<string> symbolNames
    required property string timedOutText
    property bool active: false
    property bool building: false
    readonly property bool played: guess.length > 0

    signal edit

    objectName: "row" + index
    width: sizes.width
    height: sizes.rowHeight
    Accessible.role: Accessible.ListItem
    Accessible.name: spoken

    Rectangle {
        anchors.fill: parent
        anchors.margins: root.active ? 0 : 1
        visible: root.active || root.flagged
        radius: Theme.px(10)
        color: root.flagged ? Qt.alpha(Theme.accent, 0.1) : Theme.background
        border.color: Theme.accent
        border.width: root.active ? 2 : 1
    }

    Label {
        anchors.verticalCenter: parent.verticalCenter
        x: root.sizes.pegsX - width - Theme.px(7)
        text: root.index + 1
        size: 13
        strong: root.active || root.flagged
        color: strong ? Theme.text : Theme.dim
        Accessible.ignored: true
    }

    // Most rows are empty, and are spared what a played one needs.
    Repeater {
        model: root.played || root.building || root.timedOut ? 0 : root.sizes.holes

        Rectangle {
            required property int index

            x: root.sizes.pegsX + (index + 0.5) * root.sizes.pitch - width / 2
            y: (root.height - height) / 2
            width: root.sizes.pegSize * 0.42
            height: width
            radius: root.sizes.digits ? width * 0.22 : width / 2
            color: Theme.well
            border.color: Theme.line
        }
    }

    Repeater {
        model: root.guess.length

        Peg {
            required property int index

            x: root.sizes.pegsX + (index + 0.5) * root.sizes.pitch - width / 2
            y: (root.height - height) / 2
            width: root.sizes.pegSize
            symbol: root.guess[index] ?? -1
            digits: root.sizes.digits
            Accessible.role: Accessible.Graphic
            Accessible.name: root.symbolNames[symbol] ?? ""
        }
    }

    Loader {
        anchors.verticalCenter: parent.verticalCenter
        x: root.sizes.pegsX + Theme.px(4)
        active: root.timedOut

        sourceComponent: Label {
            text: root.timedOutText
            color: Theme.dim
        }
    }

    Loader {
        x: root.sizes.marksX
        width: root.sizes.marksWidth
        height: parent.height
        active: root.played
        sourceComponent: root.sizes.digits || root.exact < 0 ? counts : tray
        opacity: active ? 1 : 0
        Accessible.role: Accessible.Graphic
        Accessible.name: root.spoken
        Accessible.ignored: !active

        Behavior on opacity {
            NumberAnimation { duration: Theme.motion }
        }
    }

    Loader {
        anchors.verticalCenter: parent.verticalCenter
        x: root.sizes.marksX + root.sizes.marksWidth
        width: root.sizes.editWidth - Theme.px(4)
        active: root.sizes.editable && root.exact >= 0

        sourceComponent: Button {
            objectName: "edit" + root.index
            look: "quiet"
            spoken: qsTr("Correct row %1").arg(root.index + 1)
            onClicked: root.edit()

            Pencil {
                anchors.centerIn: parent
            }
        }
    }

    Component {
        id: counts

        Counts {
            texts: root.exact < 0 ? ["?", "?"] : [String(root.exact), String(root.misplaced)]
        }
    }

    Component {
        id: tray

        Item {
            Marks {
                anchors.centerIn: parent
                holes: root.sizes.holes
                exact: root.exact
                misplaced: root.misplaced
                pitch: root.sizes.markPitch
            }
        }
    }
}
