import QtQuick

// One symbol, as a coloured peg or a digit.
Rectangle {
    id: root

    // -1 is an empty hole, and -2 a covered one.
    property int symbol: -1
    property bool digits: false
    readonly property bool coloured: symbol >= 0 && !digits
    readonly property color base: coloured ? Theme.pegs[symbol] ?? Theme.line : Theme.line

    height: width
    radius: digits ? width * 0.22 : width / 2
    color: symbol === -1 ? Theme.well : base
    border.width: symbol === -1 ? 1 : 0
    border.color: Theme.line

    // The software renderer leaves a gradient's edge jagged, so a smooth rim lies over it.
    Rectangle {
        anchors.fill: parent
        anchors.margins: 1
        visible: root.coloured
        radius: width / 2

        gradient: Gradient {
            GradientStop { position: 0; color: Qt.lighter(root.base, 1.1) }
            GradientStop { position: 1; color: Qt.darker(root.base, 1.1) }
        }
    }

    Rectangle {
        anchors.fill: parent
        visible: root.coloured
        radius: width / 2
        color: "transparent"
        border.width: 2
        border.color: root.base.hslLightness > 0.6 ? Qt.darker(root.base, 1.12) : Qt.lighter(root.base, 1.2)
    }

    Label {
        anchors.centerIn: parent
        visible: root.symbol !== -1 && (!root.coloured || Theme.digitsOnPegs)
        text: root.symbol < 0 ? "?" : root.digits ? root.symbol : (root.symbol + 1) % 10
        color: root.coloured ? Theme.pegInks[root.symbol] ?? Theme.text : root.symbol < 0 ? Theme.dim : Theme.text
        strong: true
        font.pixelSize: Math.max(1, Math.round(root.width * (root.digits ? 0.54 : 0.46)))
        Accessible.ignored: true
    }
}
