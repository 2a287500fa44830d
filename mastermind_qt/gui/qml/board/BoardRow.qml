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
    required property list<int> litPegs
    required property BoardGeometry sizes
    required property list<string> symbolNames
    required property string timedOutText
    property bool active: false
    property bool building: false
    property bool last: false
    property bool numbered: true
    readonly property bool played: guess.length > 0
    readonly property bool faint: !(played || timedOut || active)

    signal edit

    objectName: "row" + index
    width: sizes.width
    height: faint ? sizes.restHeight : sizes.rowHeight
    onExactChanged: if (exact >= 0) Qt.callLater(dropMarks)
    Accessible.role: Accessible.ListItem
    Accessible.name: spoken

    function dropMarks() {
        (tray.item as Marks)?.dropIn();
    }

    Rectangle {
        anchors.fill: parent
        anchors.topMargin: 1
        anchors.bottomMargin: 1
        visible: root.active || root.flagged
        radius: Theme.px(10)
        color: root.flagged ? Qt.alpha(Theme.accent, 0.16) : Theme.background
        border.color: root.active ? Theme.accent : Qt.alpha(Theme.accent, 0.5)
    }

    Label {
        anchors.verticalCenter: parent.verticalCenter
        x: root.sizes.pegsX - width - Theme.px(6)
        visible: root.numbered
        text: root.index + 1
        size: root.faint ? 11 : 13
        strong: root.active || root.flagged
        color: strong ? Theme.text : root.faint ? Theme.faint : Theme.dim
        Accessible.ignored: true
    }

    // An empty row has plain dots, which are much cheaper to make than pegs.
    Repeater {
        model: root.played || root.building || root.timedOut ? 0 : root.sizes.holes

        Rectangle {
            required property int index

            anchors.verticalCenter: root.verticalCenter
            x: root.sizes.pegX(index) + (root.sizes.pegSize - width) / 2
            width: Theme.px(root.active ? 12 : 6)
            height: width
            radius: width / 2
            color: Theme.line
        }
    }

    Repeater {
        model: root.building ? 0 : root.guess.length

        Peg {
            id: peg

            required property int index
            readonly property bool lit: root.litPegs.includes(index)

            anchors.verticalCenter: root.verticalCenter
            x: root.sizes.pegX(index)
            width: root.sizes.pegSize
            symbol: root.guess[index] ?? -1
            digits: root.sizes.digits
            opacity: lit || root.litPegs.length === 0 ? 1 : 0.4
            Accessible.role: Accessible.Graphic
            Accessible.name: root.symbolNames[symbol] ?? ""

            Rectangle {
                anchors.fill: parent
                anchors.margins: -2
                visible: peg.lit
                radius: peg.radius + 2
                color: "transparent"
                border.color: Theme.text
                border.width: 2
            }
        }
    }

    Loader {
        anchors.verticalCenter: parent.verticalCenter
        x: root.timedOut ? root.sizes.pegsX + Theme.px(4) : root.sizes.marksX
        active: root.timedOut || root.last && root.faint || root.played && root.exact < 0

        sourceComponent: Label {
            width: Math.min(implicitWidth, root.width - parent.x)
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.px(8)
            text: root.timedOut ? root.timedOutText : root.played ? "?" : qsTr("Last try")
            size: root.timedOut ? 14 : root.played ? 20 : 11
            strong: !root.timedOut
            color: root.played ? Theme.accent : Theme.dim
        }
    }

    Loader {
        id: tray
        anchors.verticalCenter: parent.verticalCenter
        x: root.sizes.marksX
        active: root.exact >= 0 && !root.building
        Accessible.role: Accessible.Graphic
        Accessible.name: root.spoken
        Accessible.ignored: !active

        sourceComponent: Marks {
            height: root.sizes.marksHeight
            holes: root.sizes.holes
            exact: root.exact
            misplaced: root.misplaced
            digits: root.sizes.digits
        }
    }

    Loader {
        anchors.verticalCenter: parent.verticalCenter
        x: root.sizes.marksX + root.sizes.marksWidth - Theme.px(8)
        width: root.sizes.editWidth - Theme.px(4)
        active: root.sizes.editable && root.exact >= 0 && !root.building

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
}
