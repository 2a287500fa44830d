import QtQuick

// One symbol, as a coloured peg or a digit.
Rectangle {
    id: root

    // -1 is an empty hole, and -2 a covered one.
    property int symbol: -1
    property bool digits: false
    readonly property bool coloured: symbol >= 0 && !digits
    readonly property color base: coloured ? Theme.pegs[symbol] : Theme.line

    height: width
    radius: digits ? width * 0.22 : width / 2
    color: symbol === -1 ? Theme.well : base
    gradient: coloured ? shine : null
    border.width: coloured ? Math.max(1, Math.round(width / 32)) : symbol === -1 ? 1 : 0
    border.color: !coloured ? Theme.line : base.hslLightness > 0.6 ? Qt.darker(base, 1.18) : Qt.lighter(base, 1.3)

    Gradient {
        id: shine
        GradientStop { position: 0; color: Qt.lighter(root.base, 1.1) }
        GradientStop { position: 1; color: Qt.darker(root.base, 1.1) }
    }

    Label {
        anchors.centerIn: parent
        visible: root.symbol !== -1 && (!root.coloured || Theme.digitsOnPegs)
        text: root.symbol < 0 ? "?" : root.digits ? root.symbol : (root.symbol + 1) % 10
        color: root.coloured ? Theme.pegInks[root.symbol] : root.symbol < 0 ? Theme.dim : Theme.text
        strong: true
        font.pixelSize: Math.max(1, Math.round(root.width * (root.digits ? 0.54 : 0.46)))
        Accessible.ignored: true
    }
}
